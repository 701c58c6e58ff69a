# The REST channel, which `hearout --rasa URL` talks to.
rest:
