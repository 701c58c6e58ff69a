"""The Rasa actions, and running them in this process or on a server."""
