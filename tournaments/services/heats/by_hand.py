"""Tables made by hand: a whole heat at once, or table by table as people sit down."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.models import Entrant, Heat, Match, SitOut, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import ByesGiven, GameChosen, TableTakenAway
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.base.games import check_choice, check_size, read_choice
from tournaments.services.base.locks import lock_match, organising, reread
from tournaments.services.heats.given_tables import GivenTables, add_tables
from tournaments.services.heats.publishing import discard_draft, publish_heat, seat_heat
from tournaments.services.heats.seats import open_table, rearranging, require_seatable
from tournaments.services.progression.lineups import Lineup, awaits_people, lineup_of, reseat


def seat_by_hand(
    *,
    actor: Actor,
    tournament: Tournament,
    tables: Sequence[Lineup],
    byes: Sequence[Entrant] = (),
    publish: bool = False,
    number: int | None = None,
    game: str = "",
    options: object = None,
) -> Heat:
    """The next heat with just these tables, numbered from 1, in place of any draft.

    Whoever is present and is not named has no result in it.
    """
    if not tables or not all(map(any, tables)):
        raise Invalid(
            "table_size", _("A heat needs a table, and every table needs an entrant."), field="tables"
        )
    if twice := next((each for each, count in Counter(byes).items() if count > 1), None):
        raise Invalid("seated_twice", _("%(twice)s is given two byes.") % {"twice": twice}, field="byes")
    given = GivenTables(dict(enumerate(tables, 1)), dict.fromkeys(byes, SitOut.Kind.BYE))
    with organising(actor, tournament.pk) as tournament:
        heat = seat_heat(
            actor=actor, tournament=tournament, number=number, given=given, game=game, options=options
        )
        present = set(tournament.entrants.present().values_list("pk", flat=True))
        if absent := next((each for each in given.entrants if each.pk not in present), None):
            raise Conflict(
                "not_present",
                _("%(absent)s is not present in this stage.") % {"absent": absent},
                field="tables",
            )
        return publish_heat(actor=actor, heat=heat) if publish else heat


def make_table(
    *,
    actor: Actor,
    tournament: Tournament,
    number: int,
    entrants: Sequence[Entrant],
    game: str = "",
    options: object = None,
) -> Match:
    """One table in the heat of this number. The first begins the heat, as a draft."""
    with organising(actor, tournament.pk) as tournament:
        heat = tournament.heats.filter(number=number).first() or seat_heat(
            actor=actor, tournament=tournament, number=number, given=GivenTables({})
        )
        return open_table(actor=actor, heat=heat, entrants=entrants, game=game, options=options)


def give_byes(*, actor: Actor, heat: Heat, entrants: Sequence[Entrant]) -> None:
    """Give byes to entrants who have no place in an open heat. Seating one later takes the bye back."""
    with rearranging(actor, heat) as heat:
        _require_open(heat)
        for entrant in entrants:
            require_seatable(heat, entrant)
        add_tables(heat, GivenTables({}, dict.fromkeys(entrants, SitOut.Kind.BYE)))
        announce(ByesGiven(actor, heat.tournament, heat.number, list(entrants)))


def take_table_away(*, actor: Actor, match: Match) -> None:
    """Undo a table at which nobody has played. Its people have no seat, and a draft with no table is gone."""
    with rearranging(actor, match.heat) as heat:
        match = lock_match(reread(match).pk)
        _require_open(heat)
        if not awaits_people(match) or match.late_rounds.waiting().exists():
            raise Conflict("match_begun", _("Table %(table)s has begun to play.") % {"table": match.table})
        if heat.matches.count() > 1:
            match.delete()
            Heat.objects.filter(pk=heat.pk).update(by_hand=True)
            announce(TableTakenAway(actor, heat.tournament, heat.number, match.table))
        elif heat.status == Heat.Status.DRAFT:
            discard_draft(actor=actor, heat=heat)
        else:
            raise Conflict("only_table", _("This is the heat’s only table. Take the heat back instead."))


def choose_game(*, actor: Actor, match: Match, game: str = "", options: object = None) -> Match:
    """Give one table of a draft a game of its own."""
    with rearranging(actor, match.heat) as heat:
        match = lock_match(reread(match).pk)
        _require_open(heat)
        if heat.status != Heat.Status.DRAFT:
            message = _(
                "%(heat)s has been published. Take this table away, and make it again with its game."
            ) % {"heat": heat}
            raise Conflict("not_draft", message)
        playing, lineup = read_choice(match.playing, game, options) or match.playing, lineup_of(match)
        check_choice(heat.stage, playing)
        check_size(playing, len(lineup), field="game")
        match.game, match.options = playing
        match.save(update_fields=["game", "options"])
        (match,) = reseat(actor, {match: lineup})
        announce(GameChosen(actor, match, playing.name))
    return match


def _require_open(heat: Heat) -> None:
    if heat.stage.is_bracket:
        raise Conflict(
            "bracket_decides", _("In %(stage)s, the bracket decides the tables.") % {"stage": heat.stage}
        )
    if heat.status == Heat.Status.CLOSED:
        raise Conflict("heat_closed", _("%(heat)s is closed, so its tables cannot change.") % {"heat": heat})
