"""The teacher's page, on which a class is marked with no terminal."""
