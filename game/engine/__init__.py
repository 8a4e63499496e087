"""The window, the loop, widgets, text, sound and motion. Nothing here knows a puzzle."""
