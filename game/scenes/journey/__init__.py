"""The journey: its map, all its places at a glance, and what comes next."""
