"""What every kind of change has, and the register of kinds."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Any, ClassVar, TypeVar, dataclass_transform

from django_stubs_ext import StrOrPromise

from tournaments.models import Club, Match, Tournament
from tournaments.services.base.actors import Actor

Values = Mapping[str, Any]


class Touches(Flag):
    """Which of a tournament's revisions a change advances. A match's own pages follow its version."""

    NOTHING = 0
    # Ranks, and all that is shown with them: the field, its attendance, and the results that count.
    STANDINGS = auto()
    # Who sits where, the clocks, the links and the settings.
    SEATING = auto()
    BOTH = STANDINGS | SEATING


@dataclass
class Change:
    """A kind's own fields are its parameters: JSON values, or entrants and players, who are kept by id."""

    actor: Actor
    subject: Club | Tournament | Match
    reason: str = field(default="", kw_only=True)

    # The API shows this as a history entry's `action`, so a released one never changes.
    action: ClassVar[str]
    touches: ClassVar[Touches]
    # How the history words it. A kind with no sentence leaves no entry.
    sentence: ClassVar[StrOrPromise] = ""
    # Parameters that are secret, or ids of this server, and so stay out of archives.
    unarchived: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def word(cls, values: Values) -> str:
        """The entry's sentence. `values` are the stored parameters, with people as they are named now."""
        return cls.sentence.format_map(values)

    @property
    def match(self) -> Match | None:
        return self.subject if isinstance(self.subject, Match) else None

    @property
    def tournament(self) -> Tournament | None:
        owner = self.match.tournament if self.match else self.subject
        return owner if isinstance(owner, Tournament) else None

    def tournament_ids(self) -> Iterable[int]:
        """The tournaments whose revisions it advances."""
        return [self.tournament.pk] if self.tournament else []


C = TypeVar("C", bound=type[Change])

KINDS: dict[str, type[Change]] = {}


@dataclass_transform(field_specifiers=(field,))
def kind(action: str, touches: Touches) -> Callable[[C], C]:
    """Make a subclass of `Change` a dataclass, and register it under its action."""

    def register(cls: C) -> C:
        if action in KINDS:
            raise ValueError(f"{cls.__name__} and {KINDS[action].__name__} are both called {action}.")
        cls.action, cls.touches = action, touches
        KINDS[action] = dataclass(cls)
        return cls

    return register
