"""Tables that are played in the browser, with the server dealing and rolling."""
