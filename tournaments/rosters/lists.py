"""What surrounds the names in a list: bullets, numbers, titles and totals."""

import re
from dataclasses import replace

from roundkeeper.messages import Message
from tournaments.rosters.cells import Line
from tournaments.rosters.headers import PEOPLE, Field, field_of
from tournaments.rosters.roster import RosterError, quote
from tournaments.rosters.values import has_email, split_email

BULLET = re.compile(
    r"(?:[-*+–—>] |[•◦▪●○‣·■□☐☑☒✓✔✅→\uf0a7\uf0b7] ?)(?:\[[ xX]?\] )?"
    r"|\[[ xX]?\] |[#(]?\d{1,4}(?:[.):]{1,2}(?!\d)| [-–—] ) ?"
)
# These can begin a name ("50 Cent", "A. Example"), so they count only where the whole list has them.
LOOSE_BULLETS = (re.compile(r"#?\d{1,4} "), re.compile(r"[-*](?=\w)"), re.compile(r"[a-z][.)] |[A-Z]\) "))
TITLE = re.compile(
    rf"^(#+ |//)|:$|\b\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}\b|^(\d+ )?{PEOPLE.pattern}( \(\d+\))?$"
    r"|\b(players|entrants|participants|attendees|tournament|roster|sign.?ups?|registrations?|exported"
    r"|(club|games?) night|(player|waiting|entry) list|tournoi|turnier|torneo|toernooi|teilnehmerliste)\b",
    re.IGNORECASE,
)
YEAR = re.compile(r" 20\d\d\b")
TOTAL = re.compile(r"\(?((grand |sub)?total|totaal|sum|summe|gesamt|count|average|\d+ rows?)\b[\W\d]*", re.I)


def without_bullets(lines: list[Line]) -> list[Line]:
    loose = [
        bullet
        for bullet in LOOSE_BULLETS
        if sum(bool(bullet.match(line[0])) for line in lines) > max(1, len(lines) * 0.6)
    ]
    bare = (_without_bullet(line, [BULLET, *loose]) for line in lines)
    return [line for line in bare if line.filled]


def _without_bullet(line: Line, bullets: list[re.Pattern[str]]) -> Line:
    for bullet in bullets:
        found = bullet.match(line[0])
        # A number alone in the first column may be a seed.
        if found and (found.end() < len(line[0]) or len(line.filled) == 1 or not re.search(r"\d", line[0])):
            return Line(line.number, (line[0][found.end() :], *line.cells[1:]), listed=True)
    return line


def with_headers_apart(line: Line) -> Line:
    """`name email seed` as three cells."""
    words = line[0].split()
    fields = [field_of(word) for word in words]
    spaced = len(line.cells) == 1 and Field.EMAIL in fields and None not in fields
    return replace(line, cells=tuple(words)) if spaced else line


def with_emails_apart(line: Line) -> Line:
    """`Ada <ada@example.org> 1` as three cells."""
    cells: list[str] = []
    for cell in line.cells:
        before, email, after = split_email(cell)
        if has_email(after):
            raise RosterError(
                Message("there is more than one email address. Put one player on each line."), line.number
            )
        parts = [part for part in (before, email, after) if part]
        cells += parts or [""]
    return replace(line, cells=tuple(cells))


def without_remarks(lines: list[Line], notes: list[str], *, headed: bool) -> list[Line]:
    """Drop titles, section headings and totals, saying so; ask about a line that could be one or a name."""
    listed = sum(line.listed for line in lines) > len(lines) / 2
    tabled = sum(len(line.filled) > 1 for line in lines) > len(lines) / 2
    first_listed = next((line.number for line in lines if line.listed), 0)
    # "Spring Open 2026" is a title at the top, unless the names below have numbers in them too.
    dated = not headed and not any(re.search(r"\d", line.filled[0]) for line in lines[1:4])
    kept = []
    for line in lines:
        first, alone = line.filled[0], len(line.filled) == 1 and not line.listed
        titled = TITLE.search(first) and (tabled or not headed or first.endswith(":"))
        titled = titled or (dated and line is lines[0] and bool(YEAR.search(first)))
        remark = alone and (titled or first.startswith("# ") or (listed and line.number < first_listed))
        if (remark or TOTAL.fullmatch(first)) and not any(map(has_email, line.cells)):
            notes.append(
                Message(
                    "Row {row}: {first} was skipped as a heading or a total.",
                    row=line.number,
                    first=quote(first),
                )
            )
        else:
            kept.append(line)
    _refuse_strays(kept, headed=headed, set_off=listed or tabled)
    return kept


def _refuse_strays(lines: list[Line], *, headed: bool, set_off: bool) -> None:
    """Refuse a lone cell that an empty row parts from the list: it may as well be a title or a footnote."""
    if len(lines) < 4 or lines[-2].number - lines[1].number != len(lines) - 3:
        return
    ends = [(lines[0], lines[1])] if not headed else []
    ends += [(lines[-1], lines[-2])] if set_off else []
    for line, neighbour in ends:
        if abs(line.number - neighbour.number) > 1 and len(line.filled) == 1 and not line.listed:
            raise RosterError(
                Message(
                    "{filled} stands apart from the list, so it may not be a player. Delete it, or delete "
                    "the empty row beside it.",
                    filled=quote(line.filled[0]),
                ),
                line.number,
            )
