"""A programmer's own bot: a function that is given a view, and returns one of `view["moves"]`.

A duel calls it on the programmer's own computer. A server never does: it hands out the same view through the
API, and takes a move back.
"""

import json
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from itertools import count
from pathlib import Path
from reprlib import Repr
from types import ModuleType

from games.jsontypes import Json
from games.moves import RoundInPlay
from games.records import Record
from games.refusal import Refusal

_loaded = count(1)


class BotError(Exception):
    """A fault in someone's bot, worded for whoever wrote it."""


def turn_view(record: Record, view: Json, turn: int) -> Json:
    """A seat's view, with what is being played. `turn` counts its moves this round."""
    return view | {"game": record.game, "options": record.options, "players": record.players, "turn": turn}


def bare_move(chosen: object) -> object:
    """An entry of a view's `moves` stands for its `move`."""
    return chosen["move"] if isinstance(chosen, dict) and {"move", "label"} <= chosen.keys() else chosen


@dataclass(frozen=True)
class OutsideBot:
    name: str
    choose: Callable[[Json], object]

    def __str__(self) -> str:
        return self.name

    def move(self, play: RoundInPlay, view: Json) -> Json:
        """Its canonical move. Both view and move go through JSON, exactly as they would over the API."""
        where = f"in round {view['round']}, at seat {view['seat']}"
        try:
            chosen = self.choose(json.loads(json.dumps(view)))
        except (Exception, SystemExit) as error:
            raise BotError(f"{self} failed {where}.\n{_trace(error)}") from error
        try:
            return play.read_move(view["seat"], bare_move(json.loads(json.dumps(chosen))))
        except (Refusal, TypeError, ValueError) as error:
            message = f'{self} returned {Repr().repr(chosen)} {where}, which is not one of view["moves"].'
            raise BotError(f"{message}\n{error}") from error


def load_bot(name: str) -> OutsideBot:
    """From `FILE.py:FUNCTION` or `MODULE:FUNCTION`. This runs the file."""
    source, _, function = name.rpartition(":")
    if not source or not function.isidentifier():
        raise BotError(f"Name your bot as FILE:FUNCTION, such as mine.py:choose, not {name!r}.")
    is_file = source.endswith(".py")
    if is_file and not Path(source).is_file():
        raise BotError(f"There is no file {Path(source).absolute()}.")
    # As under `python mine.py`, it can import what lies beside it.
    sys.path.append(str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        module = _run_file(source) if is_file else import_module(source)
    except (Exception, SystemExit) as error:
        raise BotError(f"{source} could not be loaded.\n{_trace(error)}") from error
    choose = getattr(module, function, None)
    if not callable(choose):
        raise BotError(f"{source} has no function called {function}.")
    return OutsideBot(name, choose)


def _run_file(path: str) -> ModuleType:
    """Each time as a new module, so that one file in two seats shares nothing between them."""
    loader = SourceFileLoader(f"outside_bot_{next(_loaded)}", path)
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _trace(error: BaseException) -> str:
    """The traceback, with only the programmer's own frames."""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [
        each for each in trace.stack if each.filename != __file__ and "importlib" not in each.filename
    ]
    return "".join(trace.format()).rstrip()
