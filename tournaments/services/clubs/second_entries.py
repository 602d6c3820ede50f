"""Making one entry of two that a person has in one tournament, and losing nothing of either."""

from contextlib import suppress

from django.db.models import F, ForeignKey, Q
from django.utils.translation import gettext as _

from tournaments.models import Entrant, Heat, KeepApart, Match, MergedEntry, Qualifier, Seat, SitOut
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import Conflict, ServiceError
from tournaments.services.entrants.attendance import fill_from_waiting_list
from tournaments.services.entrants.labels import matches_naming
from tournaments.services.heats.publishing import discard_draft, seat_heat
from tournaments.services.progression.lineups import lineup_of, reseat
from tournaments.services.progression.reseating import follow_corrections

Status = Entrant.Status
NEAREST_FIRST = (Status.PRESENT, Status.EXPECTED, Status.WAITING, Status.DROPPED)


def join_entries(actor: Actor, first: Entrant, second: Entrant) -> None:
    """Make two entries one. The one that has played stays, or else the one that is checked in.

    It gets the other's results, penalties, wishes and history, and the private links of both go on working.
    """
    tournament = first.tournament
    heats = {entrant: _heats_of(entrant) for entrant in (first, second)}
    stays, goes = sorted(heats, key=lambda each: (not heats[each], NEAREST_FIRST.index(each.status)))
    _refuse_two_people(stays, goes, heats)
    seat_again = _leave_draft(actor, stays, goes)
    _pass_wishes_on(stays, goes)
    _pass_rows_on(stays, goes)
    MergedEntry.objects.create(pk=goes.pk, token_generation=goes.token_generation, entrant=stays)
    # Someone who played and then dropped has left, unless their other entry says that they are here.
    if stays.status != Status.DROPPED or goes.status == Status.PRESENT:
        stays.status = min(stays.status, goes.status, key=NEAREST_FIRST.index)
    stays.pinned_table = stays.pinned_table or goes.pinned_table
    stays.team = stays.team or goes.team
    stays.seed = min(stays.seed, goes.seed)
    stays.save()
    goes.delete()
    fill_from_waiting_list(actor, tournament)
    follow_corrections(actor, tournament)
    if seat_again:
        # With one fewer there may be too few to seat, which the next step then says.
        with suppress(ServiceError):
            seat_heat(actor=actor, tournament=tournament)


def _heats_of(entrant: Entrant) -> set[int]:
    """The numbers of the published heats in which they have a seat, a bye or a forfeit."""
    placed = Q(pk__in=entrant.seats.values("heat")) | Q(pk__in=entrant.sit_outs.values("heat"))
    return set(Heat.objects.shown().filter(placed).values_list("number", flat=True))


def _refuse_two_people(stays: Entrant, goes: Entrant, heats: dict[Entrant, set[int]]) -> None:
    tournament = stays.tournament
    begun = Qualifier.objects.filter(stage__in=tournament.heats.shown().values("stage"))
    in_cut = [begun.filter(Q(entrant=each) | Q(earned_by=each)).exists() for each in (stays, goes)]
    if shared := heats[stays] & heats[goes]:
        message = _(
            "%(stays)s and %(goes)s have both played in %(tournament)s: each has a place in heat "
            "%(shared)s. If that heat has not begun, take it back first."
        ) % {"stays": stays, "goes": goes, "tournament": tournament, "shared": min(shared)}
    elif all(in_cut):
        message = _(
            "%(stays)s and %(goes)s both have a place in the same field of %(tournament)s, so they stay two."
        ) % {"stays": stays, "goes": goes, "tournament": tournament}
    else:
        return
    raise Conflict("both_played", message, tournament=tournament.slug)


def _leave_draft(actor: Actor, stays: Entrant, goes: Entrant) -> bool:
    """Leave the person one place in the draft. Returns whether it had to be discarded."""
    draft = stays.tournament.heats.filter(status=Heat.Status.DRAFT).first()
    if draft is None:
        return False
    seats = Seat.objects.filter(heat=draft, entrant__in=(stays, goes))
    sit_outs = SitOut.objects.filter(heat=draft, entrant__in=(stays, goes))
    if not draft.stage.has_fixed_field:
        if seats.count() + sit_outs.count() < 2:
            return False
        if spare := sit_outs.last():
            spare.delete()
            return False
        for match in Match.objects.whole().filter(pk__in=seats.values("match")):
            lineup = lineup_of(match)
            leaver = goes if goes in lineup else stays
            if len(lineup) >= draft.table_size > match.table_sizes[0]:
                reseat(actor, {match: [each for each in lineup if each != leaver]})
                return False
    discard_draft(actor=actor, heat=draft)
    return True


def _pass_wishes_on(stays: Entrant, goes: Entrant) -> None:
    for pair in KeepApart.objects.filter(Q(first=goes) | Q(second=goes)):
        other = pair.second_id if pair.first_id == goes.pk else pair.first_id
        if other != stays.pk:
            KeepApart.objects.get_or_create(first_id=min(other, stays.pk), second_id=max(other, stays.pk))


def _pass_rows_on(stays: Entrant, goes: Entrant) -> None:
    """Point every row that names `goes` at `stays`: seats, byes, rounds, penalties, history and so on."""
    matches_naming(Entrant.objects.filter(pk=goes.pk)).update(version=F("version") + 1)
    for relation in Entrant._meta.get_fields(include_hidden=True):
        key = relation.remote_field if relation.auto_created else None
        # A pair and a stage's sets of absentees could come to name them twice.
        if isinstance(key, ForeignKey) and key.model is not KeepApart and not key.model._meta.auto_created:
            key.model._default_manager.filter(**{key.name: goes}).update(**{key.name: stays})
