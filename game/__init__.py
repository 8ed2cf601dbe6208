"""The ready-made game and its launcher."""
