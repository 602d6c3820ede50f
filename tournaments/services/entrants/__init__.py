"""Who is in a tournament: entering, attendance, seeds, sign-up, rosters and penalties."""
