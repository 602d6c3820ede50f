"""Making, changing, copying and deleting a tournament."""

import datetime
from collections.abc import Sequence
from typing import TypedDict, Unpack, cast

from django.db import IntegrityError, transaction
from django.utils.crypto import get_random_string
from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scoring.points import read_scale
from scoring.tiebreaks import DEFAULT_TIEBREAKS, read_tiebreaks
from tournaments.limits import MAX_PLACE
from tournaments.models import Club, Player, Revision, Sample, Tournament
from tournaments.phrases import noun
from tournaments.services.base import backstage
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.bot_levels import read_entrant_bot
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import TournamentChanged, TournamentCreated, TournamentDeleted
from tournaments.services.base.errors import Conflict, as_invalid
from tournaments.services.base.games import check_scores, games_in, read_playing
from tournaments.services.base.locks import lock_club, lock_matches, organising
from tournaments.services.base.text import check_storable, read_language, read_line, read_name
from tournaments.services.clubs.stages import StageSettings, read_stages, settings_of, store_stages
from tournaments.services.entrants.attendance import fill_from_waiting_list
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections


class Settings(TypedDict, total=False):
    name: str
    slug: str
    date: datetime.date | None
    time: datetime.time | None
    place: str
    description: str
    language: str
    game: str
    options: object
    scale: object
    tiebreaks: object
    seeding: str
    confirmation: str
    auto_seat: bool
    public: bool
    listed: bool
    standings_hidden: bool
    check_in: bool
    self_check_in: bool
    sign_up: bool
    cap: int | None
    random_seed: str


SETTINGS = tuple(Settings.__annotations__)
FIXED_ONCE_SEATED = ("game", "options", "seeding", "random_seed")
NOT_IN_HISTORY = ("date", "time", "random_seed")
NOT_COPIED = ("name", "slug", "date", "random_seed")


def draft_tournament(**settings: Unpack[Settings]) -> Tournament:
    """A checked but unsaved tournament, for showing what a set-up comes to."""
    tournament = Tournament(**{"tiebreaks": DEFAULT_TIEBREAKS, "language": get_language(), **settings})
    _clean(tournament)
    return tournament


@acting()
def create_tournament(
    *, actor: Actor, club: Club, stages: Sequence[StageSettings], **settings: Unpack[Settings]
) -> Tournament:
    require_organiser(actor, club.pk)
    # Or a choice of names, made at this moment, would miss the new tournament and leave its names whole.
    lock_club(club.pk)
    tournament = draft_tournament(**settings)
    tournament.club = club
    checked = read_stages(tournament, stages)
    _save(tournament)
    Revision.objects.create(tournament=tournament)
    store_stages(tournament, checked)
    announce(TournamentCreated(actor, tournament, tournament.name))
    return tournament


def update_tournament(
    *,
    actor: Actor,
    tournament: Tournament,
    stages: Sequence[StageSettings] | None = None,
    **settings: Unpack[Settings],
) -> Tournament:
    """Change the settings that are given. `stages`, if given, is the whole list."""
    with organising(actor, tournament.pk) as tournament:
        before = {name: getattr(tournament, name) for name in SETTINGS}
        old_stages = [settings_of(stage) for stage in tournament.stages.all()]
        if settings.get("game", tournament.game) != tournament.game:
            tournament.options = {}
        for name, value in settings.items():
            setattr(tournament, name, value)
        _clean(tournament)
        changed = [name for name in SETTINGS if getattr(tournament, name) != before[name]]
        _check_changes(tournament, changed)
        checked = read_stages(tournament, old_stages if stages is None else stages)
        if [settings_of(stage) for stage in checked] != old_stages:
            changed.append("stages")
        if not changed:
            return tournament
        if "slug" in changed:
            # A new unique value blocks every row that points at the tournament, so their writers go first.
            lock_matches(tournament.matches.all())
        _save(tournament)
        store_stages(tournament, checked)
        _check_seated(tournament)
        fill_from_waiting_list(actor, tournament)
        follow_corrections(actor, tournament)
        shown = {name: before.get(name, old_stages) for name in changed if name not in NOT_IN_HISTORY}
        announce(TournamentChanged(actor, tournament, changed, before=shown))
    move_on(tournament.pk)
    tournament.refresh_from_db()
    return tournament


def copy_tournament(*, actor: Actor, tournament: Tournament, name: str, slug: str = "") -> Tournament:
    """A new tournament with the same set-up, and no entrants."""
    settings = copied_settings(tournament) | {"name": name, "slug": slug}
    stages = [settings_of(stage) for stage in tournament.stages.all()]
    return create_tournament(actor=actor, club=tournament.club, stages=stages, **settings)


def copied_settings(tournament: Tournament) -> Settings:
    return cast(Settings, {key: getattr(tournament, key) for key in SETTINGS if key not in NOT_COPIED})


def delete_tournament(*, actor: Actor, tournament: Tournament) -> None:
    """Delete a tournament for every reader at once. A large one's rows are then cleared in short steps."""
    with organising(actor, tournament.pk) as tournament:
        lock_matches(tournament.matches.unconfirmed())
        announce(TournamentDeleted(actor, tournament.club, tournament.name))
        made_up = list(Sample.objects.filter(tournament=tournament).values_list("players", flat=True))
        hidden = backstage.withdraw(tournament)
        Player.objects.filter(pk__in=made_up, entries=None).delete()
    backstage.clear_away(hidden.pk)


def require_free_address(slug: str) -> None:
    if Tournament.objects.filter(slug=slug).exists():
        raise _address_taken(slug)


def give_address(tournament: Tournament, slug: str, *, or_another: bool) -> None:
    """Save a tournament at an address. If that is taken, `or_another` allows one made from its name."""
    taken = or_another and Tournament.objects.filter(slug=slug).exists()
    tournament.slug = _free_slug(tournament.name) if taken else slug
    _save(tournament)


def _clean(tournament: Tournament) -> None:
    tournament.name = read_name(tournament.name)
    for name in ("slug", "description", "random_seed"):
        check_storable(getattr(tournament, name), name)
    tournament.language = read_language(tournament.language)
    tournament.place = read_line(tournament.place, "place", limit=MAX_PLACE, required=False)
    tournament.slug = tournament.slug.lower() or _free_slug(tournament.name)
    tournament.game, tournament.options = read_playing(tournament.game, tournament.options)
    with as_invalid("scale"):
        tournament.scale = read_scale(tournament.scale).to_json()
    with as_invalid("tiebreaks"):
        tournament.tiebreaks = list(read_tiebreaks(tournament.tiebreaks))
    with as_invalid():
        tournament.clean_fields(exclude=["club"])


def _check_seated(tournament: Tournament) -> None:
    """The new set-up must also suit the games that tables were given, and the bots that are entered."""
    check_scores(tournament, games_in(tournament))
    for level in set(tournament.entrants.exclude(bot="").values_list("bot", flat=True)):
        read_entrant_bot(tournament, level, field="game")


def _check_changes(tournament: Tournament, changed: Sequence[str]) -> None:
    for name in FIXED_ONCE_SEATED:
        if name in changed and tournament.heats.exists():
            message = _("The %(setting)s cannot change once a heat has been seated.") % {
                "setting": noun(name)
            }
            raise Conflict("tournament_begun", message, field=name)


def _free_slug(name: str) -> str:
    stem = slugify(name)[:50].strip("-") or "tournament"
    if not Tournament.objects.filter(slug=stem).exists():
        return stem
    return f"{stem}-{get_random_string(4, 'abcdefghjkmnpqrstuvwxyz23456789')}"


def _save(tournament: Tournament) -> None:
    try:
        with transaction.atomic():
            tournament.save()
    except IntegrityError as error:
        raise _address_taken(tournament.slug) from error


def _address_taken(slug: str) -> Conflict:
    return Conflict(
        "slug_taken",
        _("Another tournament already has the address /t/%(slug)s/.") % {"slug": slug},
        field="slug",
    )
