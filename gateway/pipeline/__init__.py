"""One run: read, guard, stage, reconcile, commit."""
