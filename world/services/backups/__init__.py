"""Whole copies of a game: its database, and the files that give that its meaning."""
