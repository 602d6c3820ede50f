"""Seating, publishing and taking back heats."""

from datetime import timedelta

from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.models import Entrant, Heat, Match, Playing, Reseating, Seat, SitOut, Tournament
from tournaments.phrases import HEAT_TAKEN_BACK
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import (
    FieldSettled,
    HeatDiscarded,
    HeatNotSeated,
    HeatPublished,
    HeatSeated,
    HeatTakenBack,
)
from tournaments.services.base.errors import Conflict, ServiceError
from tournaments.services.base.games import check_choice, read_choice
from tournaments.services.base.locks import lock_matches, organising, reread
from tournaments.services.heats.draws import Draw, coming_heat, draw_ahead, draw_heat
from tournaments.services.heats.given_tables import GivenTables, store_heat
from tournaments.services.progression.advancements import due_to_play, fix_orders, forget_heats
from tournaments.services.progression.cuts import Cut, begin_stage, cut_ahead, cut_now
from tournaments.services.progression.lineups import awaits_people, clear_match, deal_again, hand_to_bots
from tournaments.services.progression.next_heat import latest_heat, next_heat
from tournaments.services.progression.progress import close_heat, refresh_state, settle
from tournaments.services.ranking.brackets import tree_of


def seat_heat(
    *,
    actor: Actor,
    tournament: Tournament,
    publish: bool = False,
    number: int | None = None,
    given: GivenTables | None = None,
    game: str = "",
    options: object = None,
) -> Heat:
    """Close the last heat and seat the next. A draft is seated again, or with `publish` is published.

    `number` is the heat that the caller means to seat, so that a second click cannot seat one more. With
    `given`, the heat has those tables and nothing is drawn. `game` and `options` take the place of the
    set-up's for this heat, and a draft that is seated again keeps them.
    """
    require_organiser(actor, tournament.club_id)
    draft = tournament.heats.filter(status=Heat.Status.DRAFT).first()
    playing = None
    if (game or options is not None) and (upcoming := next_heat(tournament)):
        playing = read_choice((draft or coming_heat(upcoming.stage)).playing, game, options)
    draws = not (given or (publish and draft and not playing))
    ahead = draw_ahead(tournament, playing or _chosen_for(draft)) if draws else None
    cut = cut_ahead(tournament)
    return _seat(actor, tournament, given or ahead, cut, publish=publish, number=number, playing=playing)


def publish_heat(*, actor: Actor, heat: Heat) -> Heat:
    """Publish this very draft. Publishing twice is harmless."""
    cut = cut_ahead(Tournament(pk=heat.tournament_id))
    with organising(actor, heat.tournament_id) as tournament:
        heat = reread(heat)
        if heat.status == Heat.Status.DRAFT:
            _require_results(tournament)
            if not is_current(heat, cut):
                message = _("Someone has come or gone, or the seeds have changed. Seat this heat again.")
                raise Conflict("field_changed", message)
            _publish(actor, tournament, heat)
    return heat


def take_back_heat(*, actor: Actor, heat: Heat, reason: str = "") -> Heat:
    """Make a published heat a draft again, as long as no person has played in it."""
    with organising(actor, heat.tournament_id) as tournament:
        heat = reread(heat)
        if heat.status != Heat.Status.PUBLISHED:
            raise Conflict(
                "not_published",
                _("%(heat)s is %(status)s, so it cannot be taken back.")
                % {"heat": heat, "status": heat.get_status_display().lower()},
            )
        begun = [
            each
            for each in Match.objects.whole().filter(pk__in=lock_matches(heat.matches.all()))
            if each.has_begun
        ]
        for match in begun:
            if not (awaits_people(match) or all(seat.server_plays for seat in match.seats.all())):
                message = _("Table %(table)s has begun to play. Take back its rounds first.") % {
                    "table": match.table
                }
                raise Conflict("heat_begun", message, match=match.pk)
        for match in begun:
            clear_match(actor, match, HEAT_TAKEN_BACK)
        deal_again(heat)
        heat.matches.update(
            bots_due_at=None, move_deadline=None, extra_seconds=0, last_round=None, called_at=None
        )
        heat.status, heat.published_at, heat.deadline, heat.paused_at = Heat.Status.DRAFT, None, None, None
        heat.save()
        refresh_state(actor, tournament)
        announce(HeatTakenBack(actor, tournament, heat.number, reason=reason))
    return heat


def discard_draft(*, actor: Actor, heat: Heat) -> None:
    with organising(actor, heat.tournament_id) as tournament:
        heat = reread(heat)
        if heat.status != Heat.Status.DRAFT:
            raise Conflict(
                "not_draft", _("%(heat)s has been published. Take it back first.") % {"heat": heat}
            )
        announce(HeatDiscarded(actor, tournament, heat.number))
        _delete_draft(actor, heat)
        refresh_state(actor, tournament)


def seat_automatically(tournament_id: int) -> None:
    """Publish the next heat of a tournament that seats itself, if it is ready for one."""
    ahead, cut = draw_ahead(Tournament(pk=tournament_id)), cut_ahead(Tournament(pk=tournament_id))
    # A refusal is stored as it is worded, and it is the organiser who will read it.
    with organising(SERVER, tournament_id) as tournament, translation.override(tournament.language):
        running = tournament.auto_seat and tournament.state == Tournament.State.RUNNING
        waiting = tournament.matches.open().exists() or Reseating.objects.undecided(tournament).exists()
        drafted = tournament.heats.filter(status=Heat.Status.DRAFT).exists()
        upcoming = next_heat(tournament) if running and not waiting and not drafted else None
        if upcoming and upcoming.stage.by_hand:
            settle(tournament_id)
        elif upcoming:
            try:
                _seat(SERVER, tournament, ahead, cut, publish=True)
            except ServiceError as refusal:
                announce(HeatNotSeated(SERVER, tournament, str(refusal)))
                settle(tournament_id)


def is_current(draft: Heat, cut: Cut | None = None) -> bool:
    """Whether a draft still fits who is present, and the cut that they would make."""
    stage = draft.stage
    makes_cut = stage.has_fixed_field and stage.seated_heats.first() == draft
    if makes_cut and cut_now(stage, cut) != list(stage.qualifiers.values_list("earned_by_id", flat=True)):
        return False
    seated = set(Seat.objects.filter(heat=draft).exclude(entrant=None).values_list("entrant_id", flat=True))
    sit_outs = dict(draft.sit_outs.values_list("entrant_id", "kind"))
    playing = seated | {entrant for entrant, kind in sit_outs.items() if kind == SitOut.Kind.BYE}
    present = set(Entrant.objects.in_field(stage).present().values_list("pk", flat=True))
    due = due_to_play(draft) if stage.is_bracket else present
    return playing <= present and (draft.by_hand or due <= playing | sit_outs.keys())


def _seat(
    actor: Actor,
    tournament: Tournament,
    tables: GivenTables | Draw | None,
    cut: Cut | None,
    *,
    publish: bool,
    number: int | None = None,
    playing: Playing | None = None,
) -> Heat:
    with organising(actor, tournament.pk) as tournament:
        lock_matches(tournament.matches.exclude(heat__status=Heat.Status.CLOSED))
        last = latest_heat(tournament)
        if number is not None and number != (last.number if last else 0) + 1:
            raise Conflict(
                "not_next_heat", _("Heat %(number)s is not the next to be seated.") % {"number": number}
            )
        _require_results(tournament)
        heat = tournament.heats.filter(status=Heat.Status.DRAFT).first()
        if heat and publish and heat.by_hand and not (tables or playing or is_current(heat, cut)):
            message = _("Someone at these tables has left. Take their table away, or seat the heat again.")
            raise Conflict("field_changed", message)
        if heat and (playing or isinstance(tables, GivenTables) or not (publish and is_current(heat, cut))):
            playing = playing or _chosen_for(heat)
            _delete_draft(actor, heat)
            heat = None
        if heat is None:
            heat = _seat_next(actor, tournament, last, tables, cut, playing)
        if publish:
            _publish(actor, tournament, heat)
    return heat


def _chosen_for(draft: Heat | None) -> Playing | None:
    return draft.playing if draft and draft.game else None


def _require_results(tournament: Tournament) -> None:
    if waiting := list(tournament.matches.open().select_related("heat")):
        table = _("heat %(heat)s, table %(table)s")
        named = "; ".join(table % {"heat": each.heat.number, "table": each.table} for each in waiting[:3])
        named += "; …" if waiting[3:] else ""
        message = ngettext(
            "Waiting for the result of %(count)s match (%(named)s).",
            "Waiting for the result of %(count)s matches (%(named)s).",
            len(waiting),
        ) % {"count": len(waiting), "named": named}
        raise Conflict("results_open", message, matches=[match.pk for match in waiting])
    if Reseating.objects.undecided(tournament).exists():
        message = _("A correction has changed who should play a match that has begun. Decide that first.")
        raise Conflict("reseating_open", message)


def _seat_next(
    actor: Actor,
    tournament: Tournament,
    last: Heat | None,
    tables: GivenTables | Draw | None,
    cut: Cut | None,
    playing: Playing | None,
) -> Heat:
    upcoming = next_heat(tournament)
    if upcoming is None:
        raise Conflict("tournament_over", _("The tournament is over: there is no heat left to seat."))
    if playing:
        check_choice(upcoming.stage, playing)
    if last and last.status == Heat.Status.PUBLISHED:
        close_heat(actor, last)
    if upcoming.begins_stage:
        if last and last.stage.is_bracket:
            tree = tree_of(last.stage)
            fix_orders(last.stage, tree, through_heat=tree.bracket.heats)
        begin_stage(actor, upcoming.stage, cut)
    heat = (
        store_heat(upcoming.stage, tables, playing)
        if isinstance(tables, GivenTables)
        else draw_heat(upcoming.stage, tables, playing)
    )
    announce(HeatSeated(actor, tournament, heat.number))
    return heat


def _publish(actor: Actor, tournament: Tournament, heat: Heat) -> None:
    heat.status, heat.published_at = Heat.Status.PUBLISHED, timezone.now()
    if heat.stage.minutes and (tournament.auto_seat or heat.stage.is_played_at_leisure):
        heat.deadline = timezone.now() + timedelta(minutes=heat.stage.minutes)
    heat.save()
    refresh_state(actor, tournament)
    hand_to_bots(list(heat.matches.filter(dealt=True)))
    announce(HeatPublished(actor, tournament, heat.number))
    if _counts_at_once(heat):
        announce(FieldSettled(actor, tournament))


def _counts_at_once(heat: Heat) -> bool:
    """Whether publishing it shows in the standings before anyone plays: by a cut, a walkover or a bye."""
    makes_cut = heat.stage.has_fixed_field and heat.number_in_stage == 1
    return makes_cut or heat.stage.is_bracket or heat.sit_outs.exists()


def _delete_draft(actor: Actor, heat: Heat) -> None:
    """Also forget the cut and the walkovers that were settled in order to seat it."""
    heat.delete()
    if forget_heats(heat.tournament):
        announce(FieldSettled(actor, heat.tournament))
