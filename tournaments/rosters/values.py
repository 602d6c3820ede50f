"""One name, email or seed."""

import re

from roundkeeper.messages import Amount, Message
from tournaments.limits import MAX_NAME
from tournaments.rosters.limits import MAX_EMAIL_LENGTH, MAX_SEED
from tournaments.rosters.roster import BadEmail, RosterError, quote

ADDRESS = r"(?<![\w.+%'&=-])\w[\w.+%'&=-]*@[^\W_][\w-]*(?:\.[\w-]+)+"
EMAIL = re.compile(rf"[<(\[]?(?:mailto:)?({ADDRESS})[>)\]]?", re.IGNORECASE)
# Whatever this accepts, the database's own check accepts too.
VALID_EMAIL = re.compile(
    r"[a-z0-9_+%'&=-]+(\.[a-z0-9_+%'&=-]+)*@((?!-)[a-z0-9\xa1-\uffff-]{1,63}(?<!-)\.)+"
    r"((?!-)[a-z\xa1-\uffff-]{2,63}(?<!-)|xn--[a-z0-9]{1,59})"
)
MISTYPED_EMAIL = re.compile(r"(.+?) [-–— ]*[<(\[]?([^\s@]+ ?@[^@]*?)[>)\]]?")
SEED = re.compile(
    r"(?:#|no\.? ?|seed )?\+?(\d{1,9}|[1-9]\d{0,2}[, ']\d{3})(?:[.,]0{0,2}|st|nd|rd|th|e|º)?", re.I
)
SCIENTIFIC = re.compile(r"\d(\.\d+)?[eE]\+?0?\d")
NOTHING = {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "none", "null", "\\n", "tbd", "unseeded"}
BROKEN_FORMULA = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|ERROR!)")


def is_blank(cell: str) -> bool:
    return cell.casefold() in NOTHING


def has_email(cell: str) -> bool:
    return "@" in cell and EMAIL.search(cell) is not None


def split_email(cell: str) -> tuple[str, str, str]:
    """`Ada <ada@example.org> 1` as what comes before the address, the address and what follows."""
    found = EMAIL.search(cell) if "@" in cell else None
    if not found:
        return cell, "", ""
    before, after = (part.strip(" ,;:-–—") for part in (cell[: found.start()], cell[found.end() :]))
    if before.count('"') == 2 and before[0] == before[-1] == '"':
        before = before[1:-1].strip()
    return before, found[1], after


def as_number(cell: str) -> int | None:
    if SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    found = SEED.fullmatch(cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def read_name(cell: str, row: int) -> str:
    if not cell or BROKEN_FORMULA.fullmatch(cell):
        raise RosterError(Message("there is no name. Add one, or delete the row."), row)
    if len(cell) > MAX_NAME:
        raise RosterError(
            Message("the name {cell} is longer than {most} characters.", cell=quote(cell), most=MAX_NAME), row
        )
    if "\ufffd" in cell:
        raise RosterError(
            Message("{cell} lost a letter when the file was saved. Type it again.", cell=quote(cell)), row
        )
    return cell


def read_email(cell: str, row: int) -> str:
    if is_blank(cell):
        return ""
    _, email, after = split_email(cell)
    if has_email(after):
        raise BadEmail(Message("{cell} holds more than one email address.", cell=quote(cell)), row)
    # "ada example@example.org" is a slip; only brackets set an address apart from other words.
    whole = EMAIL.fullmatch(cell.strip(".,;'\"")) or (email and cell.endswith(">"))
    if not whole or len(email.lower()) > MAX_EMAIL_LENGTH or not VALID_EMAIL.fullmatch(email.lower()):
        raise BadEmail(Message("{cell} is not an email address.", cell=quote(cell)), row)
    return email.lower()


def read_team(cell: str, row: int) -> str:
    if len(cell) > MAX_NAME:
        raise RosterError(
            Message("the team {cell} is longer than {most} characters.", cell=quote(cell), most=MAX_NAME), row
        )
    return "" if is_blank(cell) else cell


def read_seed(cell: str, row: int) -> int | None:
    if is_blank(cell):
        return None
    seed = as_number(cell)
    if seed is None or not 1 <= seed <= MAX_SEED:
        raise RosterError(
            Message(
                "the seed {cell} is not a whole number from 1 to {most}. Correct it, or leave it empty.",
                cell=quote(cell),
                most=Amount(MAX_SEED),
            ),
            row,
        )
    return seed
