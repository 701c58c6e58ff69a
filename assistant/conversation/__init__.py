"""Turns go in and responses come out, whether the actions run here or on a Rasa server."""
