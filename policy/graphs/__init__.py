"""The rules for property graphs: what discovery found, what a policy says, and what is then read."""
