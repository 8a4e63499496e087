"""Watching a student’s own program."""
