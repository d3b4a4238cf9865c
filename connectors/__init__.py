"""Everything that talks to the outside: secret stores, TLS, HTTP and sources."""
