"""Any other game, described by its options: what is scored, what cannot happen, and who wins."""
