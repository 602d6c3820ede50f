"""Making, changing, copying and deleting a tournament."""
