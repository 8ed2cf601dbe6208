"""Promises that magic enforces: Lost's pledges, and the Dreaming's oaths."""
