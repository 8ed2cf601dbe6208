"""Guided attempts at the Dreaming's dramatic systems."""
