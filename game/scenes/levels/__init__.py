"""Choosing a level: the map of the path, and the shelves beside it."""
