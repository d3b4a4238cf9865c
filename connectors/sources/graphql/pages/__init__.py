"""Gets the pages of one operation, and says what they leave out."""
