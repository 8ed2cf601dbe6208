"""Drawing pages as Evennia markup, HTML or Markdown. All text is made harmless here, on its way out."""
