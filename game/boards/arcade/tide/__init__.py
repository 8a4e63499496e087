"""Tide on screen."""
