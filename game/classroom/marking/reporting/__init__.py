"""What is written for people to read: the handout, the report and the gradebook."""
