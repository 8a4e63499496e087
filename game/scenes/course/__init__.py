"""The course, and the screen on which an exercise or an assignment is done."""
