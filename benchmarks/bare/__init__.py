"""The product with one more route: a bare view, to compare the standings with."""
