"""Reads results that were kept in a spreadsheet: a row for each seat, or a row for each table."""
