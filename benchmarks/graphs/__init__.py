"""Property-graph sources, beside a bare driver loop and dlt over that loop."""
