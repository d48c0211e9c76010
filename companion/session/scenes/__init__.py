"""The session in words and pictures, for one seat at a time."""
