"""One seating of the field: drawing and publishing it, changing its seats, and its clock."""
