"""Whose turn it is: a pure state machine on the sample clock."""
