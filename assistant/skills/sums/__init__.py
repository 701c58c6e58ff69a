"""Arithmetic, and converting units."""
