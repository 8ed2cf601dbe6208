"""Drawing pages as Evennia markup or Markdown. All text is made harmless here, on its way out."""
