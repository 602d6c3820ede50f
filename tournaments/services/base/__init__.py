"""What every service stands on: actors, errors, locks, records, tokens, visibility and the queue."""
