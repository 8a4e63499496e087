"""The screens. `app` joins them up, and each puzzle has a package for its board and its form."""
