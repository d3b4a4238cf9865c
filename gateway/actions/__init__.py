"""Each action, written once. The faces only translate to these."""
