"""Skirmish: powers, feeding and the veto."""
