"""Finds a word or a name that will not come, and puts it where it was missing."""
