"""Passwords, keys and the limits on guessing."""
