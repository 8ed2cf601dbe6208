"""Using a power: what it costs, its roll, waiting for answers, and its outcome."""
