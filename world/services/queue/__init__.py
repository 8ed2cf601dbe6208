"""Staff's one queue."""
