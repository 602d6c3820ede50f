"""Who sits where: table sizes, Swiss, rotation and brackets."""
