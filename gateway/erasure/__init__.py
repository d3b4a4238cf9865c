"""The parts of an erasure: finding what an id stands for, removing it, and the receipt."""
