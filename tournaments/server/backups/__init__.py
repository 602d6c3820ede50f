"""Backups that need no database tools, and move between SQLite and PostgreSQL.

A backup is gzipped JSON Lines: a header, then a line for each batch of a table's rows.
"""
