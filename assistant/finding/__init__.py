"""Finds a word or a name from what is remembered of it."""
