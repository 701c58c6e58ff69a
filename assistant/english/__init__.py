"""Questions about English itself: a dictionary, and answers from Stack Exchange."""
