"""Thin typeclasses, and mixins for a game that has its own."""
