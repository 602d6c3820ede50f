"""What every other package may use. It imports none of them, and nothing outside the standard library."""
