"""The classes and relations that a source's types may stand for."""
