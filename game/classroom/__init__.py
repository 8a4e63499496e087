"""Students’ programs: finding, running, tracing and marking them."""
