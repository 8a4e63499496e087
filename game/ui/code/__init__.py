"""Code beside the board. The lesson and a student’s own program share this view."""
