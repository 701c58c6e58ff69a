"""Live Wikidata: items from its entity API, and its query service only for the links into one."""
