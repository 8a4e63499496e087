"""Each puzzle's board in words, for a player who cannot see it."""
