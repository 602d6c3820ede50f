"""Email to players and organisers, where EMAIL_URL names a mail server."""
