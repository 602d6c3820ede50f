"""A club's seasons: setting one up, its table, and importing its nights."""
