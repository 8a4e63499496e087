"""Making a level."""
