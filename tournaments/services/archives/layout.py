"""What an archive holds of each model, and what it leaves out on purpose."""

from typing import Any, NamedTuple

from django.db.models import Model

from games.jsontypes import Json
from tournaments import models
from tournaments.limits import MAX_ENTRANTS, MAX_HEATS, MAX_STAGES
from tournaments.models.readers import whole_names
from tournaments.services.archives.packing import VERSION
from tournaments.services.base.changes import KINDS
from tournaments.services.clubs import setup, stages
from tournaments.services.ranking.standings import rank_entrants


class Section(NamedTuple):
    """A list of rows. `path` leads from the model to its tournament."""

    model: type[Any]
    path: str
    kept: tuple[str, ...]
    left_out: tuple[str, ...] = ()


def _section(model: type[Model], path: str, kept: str, left_out: str = "") -> Section:
    return Section(model, path, ("id", *kept.split()), tuple(left_out.split()))


TOURNAMENT = (*(name for name in setup.SETTINGS if name != "random_seed"), "draws")
TOURNAMENT_LEFT_OUT = ("id", "uid", "club", "state", "random_seed", "series", "created_at", "expires_at")

# Each after those that it refers to. Left out are secrets, accounts, the worker's notes and what is derived.
SECTIONS = {
    "entrants": _section(
        models.Entrant,
        "tournament",
        "name team bot status seed lot pinned_table moved_at",
        "tournament player whole_name token_generation link_leads_on link_passed_on signed_up_at receipt",
    ),
    "kept_apart": _section(models.KeepApart, "first__tournament", "first second"),
    "stages": _section(
        models.Stage, "tournament", " ".join([*stages.SETTINGS, "suited_heats"]), "tournament number plan"
    ),
    "passed_over": _section(models.Stage.passed_over.through, "stage__tournament", "stage entrant"),
    "voided": _section(models.Stage.voided.through, "stage__tournament", "stage entrant"),
    "qualifiers": _section(models.Qualifier, "stage__tournament", "stage seed entrant earned_by"),
    "advancements": _section(models.Advancement, "stage__tournament", "stage node order"),
    "reseatings": _section(models.Reseating, "stage__tournament", "stage node proposal kept"),
    "adjustments": _section(
        models.Adjustment,
        "stage__tournament",
        "stage entrant points reason heat_number created_at withdrawn_at",
    ),
    "heats": _section(
        models.Heat,
        "tournament",
        "stage number number_in_stage game options by_hand status published_at deadline paused_at",
        "tournament",
    ),
    "sit_outs": _section(models.SitOut, "heat__tournament", "heat entrant kind"),
    "matches": _section(
        models.Match,
        "tournament",
        "heat table node game options version ending status changed_by disputed_by dispute extra_seconds "
        "last_round dealt random_seed",
        "tournament finished evidence rounds_played steps move_deadline bots_due_at bot_attempts bot_error "
        "called_at",
    ),
    "seats": _section(
        models.Seat,
        "match__tournament",
        "match number entrant bot left_by",
        "heat place measure score forfeited",
    ),
    "rounds": _section(
        models.Round,
        "match__tournament",
        "match number version data entrant created_at withdrawn_at withdrawn_because",
        "user",
    ),
    "late_rounds": _section(
        models.LateRound, "match__tournament", "match number data entrant status created_at"
    ),
    "disputes": _section(
        models.Dispute, "match__tournament", "match entrant reason created_at settled_at answer"
    ),
    "history": _section(
        models.AuditEntry,
        "tournament",
        "match at entrant actor_name action summary reason data",
        "club tournament user",
    ),
    "mentions": _section(models.Mention, "entry__tournament", "entry role entrant bot_name", "player"),
}

# A section whose path begins with one of these keys is read and stored together with the rows that own it.
OWNERS = {"match": "matches", "entry": "history"}
OWNER_KEYS = {
    name: key for name, section in SECTIONS.items() if (key := section.path.partition("__")[0]) in OWNERS
}
# An import holds these sections whole, so their length is bounded. It holds only a batch of any other.
MOST_HELD = {"entrants": MAX_ENTRANTS, "stages": MAX_STAGES, "heats": MAX_STAGES * MAX_HEATS}

# Of an entry that the first release wrote. The rest of its data is ids of this server, or secret.
FIRST_HISTORY_DATA = ("round", "before")


def archived_data(action: str, summary: str, data: object) -> Json:
    """The part of a history entry's parameters that may leave this server, or come in to it."""
    given = data.items() if isinstance(data, dict) else ()
    if summary or action not in KINDS:
        return {name: value for name, value in given if name in FIRST_HISTORY_DATA}
    return {name: value for name, value in given if name not in KINDS[action].unarchived}


def standings_in(tournament: models.Tournament, version: int = VERSION) -> list[dict[str, Any]]:
    """The standings as an archive states them, for the importer to arrive at by itself."""
    # Version 1 ranked those who never came among everyone else.
    with whole_names():
        rows = rank_entrants(tournament, absent_last=version > 1)
    return [{"rank": row.rank, "name": row.name, "points": str(row.points)} for row in rows]
