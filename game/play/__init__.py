"""Levels, games in progress, solver playback and saves. Nothing here imports pygame."""
