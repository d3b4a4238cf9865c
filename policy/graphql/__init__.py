"""The documents that describe a GraphQL source."""
