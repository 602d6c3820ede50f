"""What the confirmed results come to: brackets, standings and ratings. Nothing here writes a result."""
