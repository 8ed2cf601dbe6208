"""Guided attempts, written as data: the Dreaming's dramatic systems, and Lost's Hedge and dreams."""
