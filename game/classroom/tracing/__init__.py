"""A student’s program, recorded line by line, so that it can be watched beside the board."""
