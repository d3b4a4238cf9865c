"""Generates operations from a schema: `choices.choose` decides, and `operations.build` only carries out."""
