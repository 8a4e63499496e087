"""From what a class has handed in to one plain folder for each student."""
