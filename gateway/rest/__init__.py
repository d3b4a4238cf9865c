"""The REST API: a thin face over the actions."""
