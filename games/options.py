"""A game's options, described well enough to build a form without knowing the game."""

from dataclasses import asdict, dataclass
from typing import Literal

from games.jsontypes import Json
from games.reading import read_flag, read_whole, spelling
from games.refusal import Refusal
from games.wording import quote
from roundkeeper.messages import Listed, Message


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    swatches: tuple[str, ...] = ()
    """Names of the colours that show this choice at a glance."""


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    help: str
    kind: Literal["choice", "integer", "boolean", "text"]
    default: str | int | bool
    choices: tuple[Choice, ...] = ()
    bounds: tuple[int, int] = (0, 100)
    """The least and greatest integer, or the shortest and longest text."""

    def read(self, raw: object) -> str | int | bool:
        """The canonical value. Nothing means the default."""
        if raw is None:
            return self.default
        what = Message("The option '{key}'", key=self.key)
        low, high = self.bounds
        if self.kind == "integer":
            return read_whole(raw, what, low, high, code="bad_option")
        if self.kind == "boolean":
            return read_flag(raw, what)
        if self.kind == "text":
            if isinstance(raw, str) and low <= len(raw.strip()) <= high and raw.strip().isprintable():
                return raw.strip()
            raise Refusal(
                "bad_option",
                Message(
                    "{what} must be one line of {low} to {high} characters.", what=what, low=low, high=high
                ),
            )
        for choice in self.choices:
            if spelling(choice.value) == spelling(raw):
                return choice.value
        allowed = Listed((choice.value for choice in self.choices), "or")
        raise Refusal(
            "bad_option",
            Message("{what} must be {allowed}, not {given}.", what=what, allowed=allowed, given=quote(raw)),
        )

    def to_json(self) -> Json:
        return asdict(self)
