"""Text to readings: encode, link the names, enumerate query graphs, rank them."""
