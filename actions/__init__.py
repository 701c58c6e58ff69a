"""Hearout's Rasa custom actions. They are the only road to a reply."""
