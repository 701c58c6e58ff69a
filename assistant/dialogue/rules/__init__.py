"""What each move does to the state. Every rule is pure, and table.py says which one applies."""
