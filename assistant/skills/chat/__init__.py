"""Greetings, questions about Hearout, and how the speaker is feeling."""
