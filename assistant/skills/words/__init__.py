"""Questions about English itself, answered from a dictionary and Stack Exchange."""
