"""Serves conversations over the network: to a browser, over HTTP, and to Home Assistant."""
