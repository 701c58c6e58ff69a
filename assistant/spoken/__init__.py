"""Numbers, times, units and requests as people say them, and as they are said back."""
