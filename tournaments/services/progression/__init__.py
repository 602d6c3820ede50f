"""Who goes on, and to which table: cuts, the next heat, and what a correction does to later ones."""
