"""Bag of Chips, by Mathieu Aubert and Théo Rivière."""
