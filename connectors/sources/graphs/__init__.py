"""Property-graph sources. An engine speaks to one kind of server, and all else is shared."""
