"""Changeling: the Lost."""
