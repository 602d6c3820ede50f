"""Any other game: a score for each seat in each round."""
