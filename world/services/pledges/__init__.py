"""Pledges and oaths, and the fellowships that some of them make."""
