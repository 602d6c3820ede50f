"""What the reader gives back."""

from dataclasses import dataclass

from roundkeeper.messages import Message, Term

# What a column holds, as a sentence names it.
COLUMN_NAMES: dict[str, Term] = {
    term: term
    for term in (
        Term("column", "name"),
        Term("column", "first name"),
        Term("column", "middle name"),
        Term("column", "particle before the last name"),
        Term("column", "last name"),
        Term("column", "second last name"),
        Term("column", "suffix"),
        Term("column", "nickname"),
        Term("column", "email"),
        Term("column", "seed"),
        Term("column", "rank"),
        Term("column", "team"),
        Term("column", "heat"),
        Term("column", "table"),
        Term("column", "game"),
        Term("column", "seat"),
        Term("column", "score"),
        Term("column", "points"),
        Term("column", "total"),
        Term("column", "result"),
        Term("column", "place"),
        Term("column", "status"),
        Term("column", "evidence"),
    )
}


class RosterError(ValueError):
    """A list that cannot be read without guessing. `row` is as an editor or spreadsheet numbers it."""

    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(
            message if row is None else Message("Row {row}: {message}", row=row, message=message)
        )
        self.row = row

    def in_sheet(self, title: str) -> "RosterError":
        error = RosterError(Message("Sheet {title}. {fault}", title=quote(title), fault=self.args[0]))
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
    return Message("“{text}”", text=text if len(text) <= 40 else f"{text[:39]}…")
