"""Backtrack Arcade. The command line is public; these modules are not."""

__version__ = "2.0.0"
