"""Names, facts and constraints, from the embedded store or a SPARQL endpoint."""
