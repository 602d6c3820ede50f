"""Which entrant each name in a sheet of results is. Those who are not in the tournament yet are entered."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import count, takewhile

from django.utils.translation import gettext as _

from scoring.points import TABLE_SIZES
from tournaments.models import Entrant, Seat, Tournament
from tournaments.names import fold, name_key, unnumbered
from tournaments.rosters import ResultRow, RosterRow
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import MarkedPresent
from tournaments.services.base.errors import Invalid
from tournaments.services.base.games import games_in
from tournaments.services.entrants.rosters import import_roster, preview_roster
from tournaments.wording import in_every_language, listed

HOUSE_BOT = re.compile(r"house bot \d+")
NUMBERED = re.compile(r"(.+) \(([1-9])\)")
MOST_SPELLINGS_CHECKED = 30


def find_people(
    actor: Actor, tournament: Tournament, rows: Sequence[ResultRow], notes: list[str]
) -> tuple[dict[str, Entrant | None], list[Entrant]]:
    """The entrant for each `name_key`, with None for a house bot, and those who had to be entered."""
    entrants = list(tournament.entrants.all())
    people: dict[str, Entrant | None] = {name_key(each.whole_name): each for each in entrants}
    namesakes = defaultdict(list)
    for entrant in entrants:
        namesakes[name_key(unnumbered(entrant.whole_name)[0])].append(entrant.whole_name)
    has_bots = any(each.rules.bot_levels for each in games_in(tournament))
    house_bots = _house_bots() if has_bots else set()
    unknown: dict[str, ResultRow] = {}
    for row in rows:
        if (key := name_key(row.name)) in people:
            continue
        if key in namesakes:
            message = _("Row %(row)s: %(name)s could be %(namesakes)s. Write which.") % {
                "row": row.number,
                "name": row.name,
                "namesakes": listed(namesakes[key][:3], "or"),
            }
            raise Invalid("which_namesake", message, row=row.number)
        if (HOUSE_BOT.fullmatch(key) or key in house_bots) and row.table is not None and has_bots:
            people[key] = None
        elif key not in unknown or (row.team and not unknown[key].team):
            unknown[key] = row
    roster = _as_roster(unknown, namesakes.keys())
    for preview in preview_roster(actor=actor, tournament=tournament, rows=list(roster.values())):
        if preview.question:
            notes.append(
                _("The club knows more than one %(name)s. The longest known is entered.")
                % {"name": preview.row.name}
            )
    entered = import_roster(actor=actor, tournament=tournament, rows=list(roster.values())) if roster else []
    people |= zip(roster, entered, strict=True)
    notes += likely_misspelt(rows, unknown, [each.whole_name for each in (*entrants, *entered)])
    _mark_present(actor, tournament, [people[key] for key in {name_key(row.name) for row in rows}])
    return people, entered


def _house_bots() -> set[str]:
    """The `name_key` of each name that an export can give one, in any language."""
    seats = [Seat(number=number) for number in range(1, TABLE_SIZES[-1] + 1)]
    return {name_key(name) for seat in seats for name in in_every_language(partial(str, seat.name))}


def _as_roster(unknown: dict[str, ResultRow], entered: Collection[str]) -> dict[str, RosterRow]:
    """In order of entry. "Sam (1)" and "Sam (2)", as an export has namesakes, are two players called Sam."""
    roster: dict[str, RosterRow] = {}
    for key, row in unknown.items():
        found = NUMBERED.fullmatch(row.name)
        base = name_key(found[1]) if found else key
        group = list(takewhile(unknown.__contains__, (f"{base} ({number})" for number in count(1))))
        if found and len(group) > 1 and key in group and base not in entered and base not in unknown:
            roster |= {
                each: RosterRow(unknown[each].number, found[1], team=unknown[each].team) for each in group
            }
        else:
            roster[key] = RosterRow(row.number, row.name, team=row.team)
    return roster


def likely_misspelt(rows: Sequence[ResultRow], new: dict[str, ResultRow], names: list[str]) -> Iterator[str]:
    """A new name that is much like another, and never in the same heat, may be the same person."""
    heats = defaultdict(set)
    for row in rows:
        heats[name_key(row.name)].add(row.heat)
    paired = set()
    for key in sorted(new, key=lambda key: len(heats[key]))[:MOST_SPELLINGS_CHECKED]:
        others = {fold(name): name for name in names if not heats[name_key(name)] & heats[key]}
        close = get_close_matches(fold(new[key].name), others, n=1, cutoff=0.8)
        if close and key not in paired:
            paired.add(name_key(others[close[0]]))
            yield (
                _(
                    "Row %(row)s: %(name)s is taken as a new player, "
                    "not as %(other)s. If they are one person, correct the sheet."
                )
                % {"row": new[key].number, "name": new[key].name, "other": others[close[0]]}
            )


def _mark_present(actor: Actor, tournament: Tournament, people: Sequence[Entrant | None]) -> None:
    """Check in those who have a result in the sheet, since they must have been there."""
    absent = (Entrant.Status.EXPECTED, Entrant.Status.WAITING)
    came = [each for each in people if each and each.status in absent]
    tournament.entrants.filter(pk__in=[each.pk for each in came]).update(status=Entrant.Status.PRESENT)
    announce(*(MarkedPresent(actor, tournament, each, "checked_in") for each in came))
