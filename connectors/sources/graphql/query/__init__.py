"""Checks a query, first on its syntax tree and then against the schema."""
