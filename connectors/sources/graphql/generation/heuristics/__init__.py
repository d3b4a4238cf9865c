"""The guesses behind `choose`. Nothing that builds operations imports them, so they may change freely."""
