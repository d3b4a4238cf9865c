"""The guesses behind a generated proposal. A release may change them, since no approval runs them again."""
