"""Running the heats: the live screen, seating, the clock and each table."""
