"""Readings for people: the next step, how the tables stand, exports and the replay audit."""
