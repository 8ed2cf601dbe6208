"""Rules, NPCs and encounters that are written in the game as text."""
