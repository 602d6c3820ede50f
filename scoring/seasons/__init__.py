"""Several tournaments ranked together by player: the `rules`, the `table`, and the `last_night`."""
