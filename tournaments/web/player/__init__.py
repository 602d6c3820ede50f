"""What players use on their phones: their link, their home and the table's pad."""
