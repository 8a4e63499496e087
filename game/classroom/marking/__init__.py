"""Assignments, hand-ins, marks and reports."""
