"""A tournament's entrants: entering them, and everything done to one of them."""
