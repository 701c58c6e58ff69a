"""Questions of fact, answered from the graph."""
