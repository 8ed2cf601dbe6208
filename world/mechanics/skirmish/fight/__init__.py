"""Skirmish on the fight engine."""
