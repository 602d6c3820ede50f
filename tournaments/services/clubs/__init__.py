"""Clubs, their organisers and players, and setting their tournaments up."""
