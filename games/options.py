"""A game's options, described well enough to build a form without knowing the game."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from games.jsontypes import Json
from games.reading import json_number, read_flag, read_line, read_list, read_number, read_whole, spelling
from games.refusal import Refusal
from games.wording import quote
from roundkeeper.messages import Amount, Listed, Message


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
    kind: Literal["choice", "integer", "boolean", "text", "number", "list"]
    """A game reads the entries of a "list" itself, in `Game.read_options`."""
    default: str | int | bool | None
    """With None, the option is left out of the canonical options until it is set."""
    choices: tuple[Choice, ...] = ()
    bounds: tuple[int, int] = (0, 100)
    """The least and greatest number, or the shortest and longest text or list."""

    @property
    def subject(self) -> Message:
        """What a refusal calls it."""
        return Message("The option '{key}'", key=self.key)

    def read(self, raw: object) -> Any:
        """The canonical value. Nothing means the default."""
        if raw is None or (self.default is None and raw in ("", [])):
            return self.default
        low, high = self.bounds
        match self.kind:
            case "integer":
                return read_whole(raw, self.subject, low, high, code="bad_option")
            case "boolean":
                return read_flag(raw, self.subject)
            case "text":
                return read_line(raw, self.subject, low, high, code="bad_option") or (
                    None if self.default is None else ""
                )
            case "number":
                return self._read_number(raw)
            case "list":
                return self._read_list(raw)
        for choice in self.choices:
            if spelling(choice.value) == spelling(raw):
                return choice.value
        allowed = Listed((choice.value for choice in self.choices), "or")
        raise Refusal(
            "bad_option",
            Message(
                "{what} must be {allowed}, not {given}.", what=self.subject, allowed=allowed, given=quote(raw)
            ),
        )

    def to_json(self) -> Json:
        return asdict(self)

    def _read_number(self, raw: object) -> int | float:
        (low, high), number = self.bounds, read_number(raw, self.subject, code="bad_option")
        if not low <= number <= high:
            message = Message(
                "{what} must be from {low} to {high}, not {given}.",
                what=self.subject,
                low=Amount(low),
                high=Amount(high),
                given=quote(raw),
            )
            raise Refusal("bad_option", message)
        return json_number(number)

    def _read_list(self, raw: object) -> list[Any]:
        """One entry may stand for a list of one."""
        low, high = self.bounds
        entries = [raw] if isinstance(raw, str | int | float) else list(read_list(raw, self.subject))
        if not low <= len(entries) <= high:
            message = Message(
                "{what} must list from {low} to {high} entries, not {given}.",
                what=self.subject,
                low=low,
                high=high,
                given=len(entries),
            )
            raise Refusal("bad_option", message)
        return entries
