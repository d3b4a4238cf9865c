"""The actions, the run pipeline, the store, and the faces that users call."""
