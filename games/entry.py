"""A whole round as people enter it at a physical table, made ready to store.

    entered_round(record, raw)                           # no bot at the table
    entered_round(record, raw, {3: "expert"}, seed)      # seat 3 is null in `raw`, and the bot plays it

`record` holds the rounds before this one. With a bot, store the answer before showing any of it:
whoever could try a round out could fish for a better deal.
"""

from collections.abc import Mapping

from games.jsontypes import Json
from games.play import check_level, playable
from games.records import Record
from games.refusal import Refusal
from games.registry import get_game
from games.replay import next_position


def entered_round(record: Record, raw: object, bots: Mapping[int, str] | None = None, seed: str = "") -> Json:
    """The canonical round. People cannot vouch for a deal, so any hands that they send are dropped."""
    position, game = next_position(record), get_game(record.game)
    for level in (bots or {}).values():
        check_level(game, level)
    try:
        if bots:
            return position.play(playable(game, position).seat_bots(raw, bots, seed)).round
        return position.as_entered(position.play(raw).round)
    except Refusal as refusal:
        raise refusal.in_round(len(record.rounds) + 1) from None
