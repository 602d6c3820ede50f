"""A heat whose tables are given and not drawn: people sat where they liked, or it was played elsewhere."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scoring.points import read_scale
from tournaments.models import Entrant, Heat, Match, Playing, SitOut, Stage
from tournaments.services.base.errors import Conflict, Invalid, as_invalid
from tournaments.services.base.games import check_choice
from tournaments.services.heats.draws import coming_heat
from tournaments.services.progression.lineups import Lineup, create_matches


@dataclass(frozen=True)
class GivenTables:
    """`tables` is by table number, and so is `games`, for any that do not play the heat's.

    `sit_outs` has the `SitOut.Kind` of those with a result but no seat.
    """

    tables: Mapping[int, Lineup]
    sit_outs: Mapping[Entrant, str] = field(default_factory=dict)
    games: Mapping[int, Playing] = field(default_factory=dict)

    @property
    def entrants(self) -> list[Entrant]:
        return [*(each for lineup in self.tables.values() for each in lineup if each), *self.sit_outs]


def store_heat(stage: Stage, given: GivenTables, playing: Playing | None = None) -> Heat:
    """Store the stage's next heat as a draft. The caller holds the tournament's lock."""
    tournament = stage.tournament
    # The tables' random seeds derive from this count.
    tournament.draws += 1
    tournament.save(update_fields=["draws"])
    heat = coming_heat(stage, playing)
    heat.by_hand = True
    heat.save()
    add_tables(heat, given)
    return heat


def add_tables(heat: Heat, given: GivenTables) -> list[Match]:
    """Add to a heat, under table numbers that are free. The caller holds the tournament's lock."""
    _check(heat, given)
    SitOut.objects.bulk_create(
        SitOut(heat=heat, entrant=each, kind=kind) for each, kind in given.sit_outs.items()
    )
    games = {number: given.games.get(number, heat.playing) for number in given.tables}
    matches: list[Match] = []
    while games:
        playing = next(iter(games.values()))
        if playing != heat.playing:
            check_choice(heat.stage, playing)
        tables = {number: given.tables[number] for number, each in games.items() if each == playing}
        matches += create_matches(heat, tables, playing=playing)
        games = {number: each for number, each in games.items() if number not in tables}
    return matches


def _check(heat: Heat, given: GivenTables) -> None:
    stage = heat.stage
    if stage.is_bracket:
        raise Conflict(
            "bracket_decides", _("In %(stage)s, the bracket decides who sits where.") % {"stage": stage}
        )
    for number, lineup in given.tables.items():
        playing = given.games.get(number, heat.playing)
        if len(lineup) not in (sizes := playing.table_sizes):
            message = _(
                "%(heat)s, table %(table)s seats %(count)s, "
                "but %(game)s is for %(fewest)s to %(most)s players."
            ) % {
                "heat": heat,
                "table": number,
                "count": len(lineup),
                "game": playing.name,
                "fewest": sizes[0],
                "most": sizes[-1],
            }
            raise Invalid("table_size", message, field="tables")
    with as_invalid("tables"):
        read_scale(heat.tournament.scale).check_sizes(map(len, given.tables.values()))
    placed = Counter(each.pk for each in given.entrants)
    placed.update(heat.seats.values_list("entrant_id", flat=True))
    placed.update(heat.sit_outs.values_list("entrant_id", flat=True))
    in_field = set(Entrant.objects.in_field(stage).values_list("pk", flat=True))
    for entrant in given.entrants:
        if placed[entrant.pk] > 1:
            raise Invalid(
                "seated_twice",
                _("%(entrant)s has two places in heat %(heat)s.") % {"entrant": entrant, "heat": heat.number},
                field="tables",
            )
        if entrant.pk not in in_field:
            message = _("Heat %(heat)s belongs to %(stage)s, and %(entrant)s has no place in that stage.") % {
                "heat": heat.number,
                "stage": stage,
                "entrant": entrant,
            }
            raise Conflict("not_in_field", message, field="tables")
