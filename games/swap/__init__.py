"""Swap, by Reiner Knizia."""
