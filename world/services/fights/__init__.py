"""Fights: storing them, and running the engine for players, storytellers and the clock."""
