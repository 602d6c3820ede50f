"""Rotations without a repeat meeting, for full tables and no history: `design[heat, table, seat]`."""
