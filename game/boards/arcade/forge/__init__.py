"""Forge on screen."""
