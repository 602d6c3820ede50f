"""What every service stands on: actors, errors, locks, changes, records, tokens, visibility and the queue."""
