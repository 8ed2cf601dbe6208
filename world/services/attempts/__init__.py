"""Guided attempts."""
