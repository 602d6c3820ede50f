"""A seat's choices in a match, each beside the expert's. A page can show it without knowing the game::

    {"seat": 2, "agreed": 7, "total": 9, "choices": [
        {"round": 1, "title": "After 5 chips", "situation": "Drawn: 2 yellow and 3 red.",
         "measure": "Estimated chance of winning the match",
         "chosen": {"label": "Discard 1 and 4", "chance": 0.262, "text": "26.2%"},
         "expert": {"label": "Discard 4 and 9", "chance": 0.281, "text": "28.1%"},
         "agrees": false, "by_bot": false,
         "odds": [{"label": "120: At least 3 orange", "chance": 0.074, "text": "7.4%"}]}]}

Rounds that do not keep the seat's choices, such as short forms, add nothing. A move that a bot made when
the seat's clock ran out is listed, but counts in neither `agreed` nor `total`.
"""

from games.jsontypes import Json
from games.play import playable
from games.reading import read_seat
from games.records import Record
from games.registry import get_game
from games.replay import positions
from roundkeeper.messages import Message


def review(record: Record, seat: int) -> Json:
    game, seat = get_game(record.game), read_seat(seat, Message("The seat"), record.players)
    choices = [
        {"round": number} | choice.to_json()
        for number, (position, raw) in enumerate(zip(positions(record), record.rounds, strict=False), 1)
        for choice in playable(game, position).review(position.play(raw).round, seat)
    ]
    own = [choice["agrees"] for choice in choices if not choice["by_bot"]]
    return {"seat": seat, "agreed": sum(own), "total": len(own), "choices": choices}
