"""A round in progress, for a caller that stores it and never asks which game it is.

Its whole state is the match's record so far, a JSON list of steps, and the match's random seed.
A `LiveRound` is immutable: each action returns a new one, whose `steps` are what to store.
Everything here raises `Refusal` for what is not allowed. Seats count from 1.

An online table, where the seed deals and rolls::

    live = LiveRound.resume(record, steps, seed)     # no steps begins the next round
    live.waiting                                     # the seats that may move, perhaps several
    live.view(2)                                     # JSON, with its `moves`; None is a spectator
    live = live.move(2, raw)                         # `raw` is the `move` of one of those
    live = live.play_bots({3: "expert", 4: "greedy"})  # until it is a person's move, or the round is over
    live = live.stand_in(1)                          # seat 1's clock ran out; the round will say so
    if live.finished:
        rounds.append(live.round())                  # canonical; then start again with no steps

A physical table with a bot, where `game.bot_style` is "turns", differs only in where chance comes from::

    live = LiveRound.resume(record, steps, seed, physical=True)
    if live.needs_chance:
        live = live.chance({"dice": [3, 6, 2, 4]})

The pad of such a game at a table with no bot stores nothing. It sends its own steps to `preview`::

    preview(record, [{"chance": {"dice": [3, 6, 2, 4]}}, {"seat": 2, "move": {"give": [], "take": []}}])

Whole rounds that people enter, bots' seats included, are the business of `games.entry`,
and `games.review` sets a seat's choices beside the expert's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from games.jsontypes import Json
from games.moves import PlayablePosition, RoundInPlay, bot_stream, view_of
from games.outside import turn_view
from games.play import check_level, playable
from games.reading import read_flag, read_list, read_object, read_seat
from games.records import Record
from games.refusal import Refusal
from games.registry import get_game
from games.replay import next_position
from roundkeeper.messages import Message, Seats


@dataclass(frozen=True)
class LiveRound:
    _record: Record
    _seed: str
    _position: PlayablePosition
    _play: RoundInPlay
    _steps: tuple[Json, ...] = ()

    @classmethod
    def resume(cls, record: Record, steps: object, seed: str, *, physical: bool = False) -> "LiveRound":
        """The round after the record's last, with these steps taken. The steps may be any JSON value."""
        position = playable(get_game(record.game), next_position(record))
        live = cls(record, seed, position, position.begin() if physical else position.deal(seed))
        for raw in read_list(steps, Message("The steps")):
            step = read_object(raw, Message("A step"), ("chance", "seat", "move", "stand_in"))
            if "chance" in step:
                live = live.chance(step["chance"])
            else:
                seat = read_seat(step.get("seat"), Message("A step's seat"), record.players)
                live = live._move(seat, step.get("move"), read_flag(step.get("stand_in"), "'stand_in'"))
        return live

    def __repr__(self) -> str:
        # The default would put the seed and every hand into logs.
        return f"<LiveRound {self.number} of {self._record.game}>"

    @property
    def steps(self) -> list[Json]:
        """What to store. Steps can hold secrets, so show people a `view`."""
        return list(self._steps)

    @property
    def number(self) -> int:
        return len(self._record.rounds) + 1

    @property
    def waiting(self) -> tuple[int, ...]:
        return self._play.waiting

    @property
    def needs_chance(self) -> bool:
        return self._play.needs_chance

    @property
    def finished(self) -> bool:
        return not self.waiting and not self.needs_chance

    def moves(self, seat: int | None) -> list[Json]:
        """A seat's legal moves, each as `move` and `label`. It has none while it is not waited for."""
        return self._play.moves(seat) if seat is not None and seat in self.waiting else []

    def view(self, seat: int | None = None) -> Json:
        """All that a seat may see. Each game adds its own keys to the common ones."""
        if seat is not None:
            seat = read_seat(seat, Message("The seat"), self._record.players)
        return view_of(self._play, self.number, seat)

    def turn_view(self, seat: int) -> Json:
        """What a programmer's own bot is given for this seat: see `games.outside`."""
        return turn_view(self._record, self.view(seat), self._moves_made(seat))

    def chance(self, raw: object) -> "LiveRound":
        """What the people at a physical table threw."""
        if not self.needs_chance:
            raise Refusal(
                "chance_settled",
                Message("The throw for round {round} has been made already.", round=self.number),
            )
        play, chance = self._play.with_chance(raw)
        return replace(self, _play=play, _steps=(*self._steps, {"chance": chance}))

    def move(self, seat: int, raw: object) -> "LiveRound":
        """A person's move."""
        return self._move(seat, raw, stand_in=False)

    def bot_move(self, seat: int, level: str) -> "LiveRound":
        """One move of the bot that has this seat."""
        return self._move(seat, self._ask_bot(seat, level), stand_in=False)

    def stand_in(self, seat: int, level: str | None = None) -> "LiveRound":
        """One move that a bot makes for a person. The default is the game's middle level, so that
        letting the clock run out is no way to get the expert's advice."""
        levels = get_game(self._record.game).bot_levels
        return self._move(seat, self._ask_bot(seat, level or levels[(len(levels) - 1) // 2]), stand_in=True)

    def play_bots(self, levels: Mapping[int, str]) -> "LiveRound":
        """Every move that the bots in these seats can make before a person has to."""
        live = self
        while seat := next((seat for seat in live.waiting if seat in levels), None):
            live = live.bot_move(seat, levels[seat])
        return live

    def round(self) -> Json:
        """The finished round in canonical form, judged as any other."""
        if not self.finished:
            raise Refusal(
                "round_unfinished",
                Message("Round {round} is not over yet.", round=self.number),
                round=self.number,
            )
        return self._position.play(self._play.to_round()).round

    def _move(self, seat: int, raw: object, stand_in: bool) -> "LiveRound":
        self._check_turn(seat)
        move = self._play.read_move(seat, raw)
        step = {"seat": seat, "move": move} | ({"stand_in": True} if stand_in else {})
        return replace(
            self, _play=self._play.apply(seat, move, stand_in=stand_in), _steps=(*self._steps, step)
        )

    def _ask_bot(self, seat: int, level: str) -> Json:
        check_level(get_game(self._record.game), level)
        self._check_turn(seat)
        stream = bot_stream(self._seed, self.number, seat, self._moves_made(seat))
        return self._play.bot_move(seat, level, stream)

    def _moves_made(self, seat: int) -> int:
        return sum(step.get("seat") == seat for step in self._steps)

    def _check_turn(self, seat: int) -> None:
        if seat in self.waiting:
            return
        if self.waiting:
            message = Message(
                "{seat} cannot move: the table is waiting for {others}.",
                seat=Seats(seat),
                others=Seats(*self.waiting),
            )
        elif self.needs_chance:
            message = Message("{seat} cannot move: the throw comes first.", seat=Seats(seat))
        else:
            message = Message("{seat} cannot move: the round is over.", seat=Seats(seat))
        raise Refusal("not_your_turn", message, self.number, seat)


def stood_in(record: Record, steps: Sequence[Json], seat: int) -> bool:
    """Whether a bot made the seat's latest move in a person's place, in this round or the one before."""
    if own := [step for step in steps if step.get("seat") == seat]:
        return bool(own[-1].get("stand_in"))
    return bool(record.rounds) and get_game(record.game).stood_in(record.rounds[-1], seat)


def preview(record: Record, steps: object) -> Json:
    """A physical round so far, as the seat to move sees it. At its end, `entry` is the round to submit."""
    live = LiveRound.resume(record, steps, "", physical=True)
    return live.view(next(iter(live.waiting), None)) | {"entry": live.round() if live.finished else None}
