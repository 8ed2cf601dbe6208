"""Scenes and their logs."""
