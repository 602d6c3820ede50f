"""What outlasts a tournament: a club's players and organisers, and the organiser's own account."""
