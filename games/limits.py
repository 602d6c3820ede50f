"""Bounds that hold for every game."""

MAX_ROUNDS = 200
