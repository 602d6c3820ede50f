"""What the reader gives back."""

from dataclasses import dataclass


class RosterError(ValueError):
    """A list that cannot be read without guessing. `row` is as an editor or spreadsheet numbers it."""

    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(message if row is None else f"Row {row}: {message}")
        self.row = row

    def in_sheet(self, title: str) -> "RosterError":
        error = RosterError(f"Sheet {quote(title)}. {self}")
        error.row = self.row
        return error


class BadEmail(RosterError):
    """The one fault that a list can be read without, by `skip_bad_emails`."""


@dataclass(frozen=True, slots=True)
class RosterRow:
    """One person. `number` is their row in the file; names on one line share it."""

    number: int
    name: str
    email: str = ""
    seed: int | None = None
    team: str = ""


@dataclass(frozen=True, slots=True)
class Roster:
    """`notes` has every guess that was made. `bad_emails` has a sentence for each that was left out."""

    rows: tuple[RosterRow, ...]
    notes: tuple[str, ...] = ()
    bad_emails: tuple[str, ...] = ()


def quote(text: str) -> str:
    """A cell as a message shows it."""
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"
