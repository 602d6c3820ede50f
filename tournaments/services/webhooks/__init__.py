"""Telling other programs, and Discord channels, what happens in a club."""
