"""The GraphQL source."""
