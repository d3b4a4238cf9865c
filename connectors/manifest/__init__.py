"""The signed manifest, which pins the code that reads a property graph. docs/manifest.md explains it."""
