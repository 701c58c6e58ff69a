"""Hearout, a voice assistant that hears people out."""
