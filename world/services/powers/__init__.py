"""Using powers, seeing and changing effects, and looking things up."""
