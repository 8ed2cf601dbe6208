"""Skirmish: light rules of opposed rolls, for a fight that is done in a few of them."""
