"""Questions that are built out of simpler ones, each of which is read and verified by itself."""
