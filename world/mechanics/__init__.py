"""The rules, as pure functions over frozen values. Nothing here knows Django or Evennia."""
