"""Sheets, and what any ruleset does to one."""
