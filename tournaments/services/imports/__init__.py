"""Results that were played elsewhere, brought in from a spreadsheet."""
