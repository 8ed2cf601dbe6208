"""Plain, opposed and extended rolls."""
