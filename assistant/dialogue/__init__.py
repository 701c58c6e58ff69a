"""What to do about the readings, and the words for it."""
