"""LadybugDB: a file, read by a process of its own so that a fault in the library cannot end the gateway."""
