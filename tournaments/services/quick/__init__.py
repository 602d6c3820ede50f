"""Matches with no tournament or account, known only to those who hold their links."""
