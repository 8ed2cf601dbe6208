"""Moving sheets between games: export, and import."""
