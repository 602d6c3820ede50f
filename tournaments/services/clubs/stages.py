"""Reading a tournament's stages, and refusing those that cannot work."""

from collections.abc import Sequence
from typing import Required, TypedDict, cast

from django.utils.translation import gettext as _

from games.jsontypes import Json
from roundkeeper.messages import Message
from scoring.points import read_scale
from scoring.seating.brackets import check_bracket
from tournaments.limits import MAX_HEATS, MAX_STAGES
from tournaments.models import Match, Seat, Stage, Tournament
from tournaments.phrases import noun
from tournaments.services.base.bot_levels import read_bot_level
from tournaments.services.base.errors import Conflict, Invalid, as_invalid
from tournaments.services.base.games import check_scores, check_size, check_stage_fits, read_choice
from tournaments.services.base.text import check_storable


class StageSettings(TypedDict, total=False):
    format: Required[str]
    name: str
    table_size: int | None
    heats: int | None
    fill: str
    bot_level: str
    entrants: int | None
    advance: int | None
    reset: bool
    minutes: int | None
    online: bool
    duplicate: bool
    move_seconds: int
    games: list[Json]
    by_hand: bool


SETTINGS = tuple(StageSettings.__annotations__)
FIXED_ONCE_SEATED = ("format", "table_size", "entrants", "advance", "reset")
# A match takes these from its stage when it is seated.
FIXED_AT_THE_TABLE = ("online", "duplicate")


def settings_of(stage: Stage) -> StageSettings:
    return cast(StageSettings, {name: getattr(stage, name) for name in SETTINGS})


def read_stages(tournament: Tournament, settings: Sequence[StageSettings]) -> list[Stage]:
    """Unsaved stages, with defaults filled in. The tournament need not be saved either."""
    if not 1 <= len(settings) <= MAX_STAGES:
        raise Invalid(
            "stage_count",
            _("A tournament has from 1 to %(most)s stages.") % {"most": MAX_STAGES},
            field="stages",
        )
    stages: list[Stage] = []
    for index, stage_settings in enumerate(settings):
        stage = Stage(tournament=tournament, number=index + 1, **stage_settings)
        try:
            _complete(stage, tournament)
            _check(stage, tournament, stages)
        except Invalid as error:
            numbered = Message("Stage {number}: {reason}", number=stage.number, reason=error.message)
            message = numbered if len(settings) > 1 else error.message
            field = f"stages.{index}.{error.field}" if error.field else f"stages.{index}"
            raise Invalid(error.code, message, field=field) from error
        stages.append(stage)
    check_scores(tournament, [each for stage in stages for each in stage.planned_games])
    return stages


def store_stages(tournament: Tournament, stages: Sequence[Stage]) -> None:
    """Save the stages over the stored ones. What a seated heat rests on must stay as it is."""
    stored = {stage.number: stage for stage in tournament.stages.all()}
    latest_heats = dict(tournament.heats.values_list("stage__number", "number_in_stage"))
    if max(latest_heats, default=0) > len(stages):
        raise Conflict("stage_begun", _("A stage that has been seated cannot be removed."), field="stages")
    for stage in stages:
        old = stored.pop(stage.number, None)
        if old is None:
            stage.save()
            continue
        if stage.number in latest_heats:
            _check_change(old, stage, latest_heats[stage.number], over=stage.number < max(latest_heats))
        Stage.objects.filter(pk=old.pk).update(**settings_of(stage))
        in_play = stage.number == max(latest_heats, default=0) and not stage.is_bracket
        if in_play and stage.games and stage.games != old.games:
            heats = max(len(stage.games), latest_heats[stage.number])
            Stage.objects.filter(pk=old.pk).update(suited_heats=heats)
    for stage in stored.values():
        stage.delete()


def _complete(stage: Stage, tournament: Tournament) -> None:
    stage.games = _read_games(stage.games, tournament)
    first = stage.playing_in(1)
    if getattr(stage, "table_size", None) is None:
        stage.table_size = first.rules.default_table_size
    check_storable(stage.name, "name")
    with as_invalid():
        stage.clean_fields(exclude=["tournament", "suited_heats", "plan"])
    if stage.is_bracket:
        stage.heats, stage.by_hand = None, False
        stage.advance = stage.table_size // 2 if stage.advance is None else stage.advance
    else:
        stage.advance = None
    if stage.bot_level:
        stage.bot_level = read_bot_level(first.rules, stage.bot_level, field="bot_level")


def _read_games(given: object, tournament: Tournament) -> list[Json]:
    if not isinstance(given, list) or len(given) > MAX_HEATS:
        raise Invalid(
            "invalid", _("The games must be a list of at most %(most)s.") % {"most": MAX_HEATS}, field="games"
        )
    games = []
    for index, each in enumerate(given):
        try:
            games.append(_read_game(each, tournament))
        except Invalid as error:
            message = Message("Heat {number}: {reason}", number=index + 1, reason=error.message)
            raise Invalid(error.code, message, field=f"games.{index}.{error.field}") from error
    return games


def _read_game(given: object, tournament: Tournament) -> Json:
    if not isinstance(given, dict) or not isinstance(given.get("game"), str):
        raise Invalid("required", _("Name its game."), field="game")
    playing = read_choice(tournament.playing, given["game"], given.get("options")) or tournament.playing
    if (size := given.get("table_size")) is None:
        return playing._asdict()
    if type(size) is not int:
        raise Invalid("invalid", _("The table size must be a whole number."), field="table_size")
    check_size(playing, size, field="table_size")
    return playing._asdict() | {"table_size": size}


def _check(stage: Stage, tournament: Tournament, earlier: Sequence[Stage]) -> None:
    games = stage.planned_games
    # A game that cannot seat the stage's size gets the nearest that it can, but one of them must seat it.
    fitting = next((each for each in games if stage.table_size in each.table_sizes), games[0])
    check_size(fitting, stage.table_size, field="table_size")
    sizes = [stage.table_size_in(heat) for heat in range(1, len(games) + 1)]
    for each in games:
        check_stage_fits(stage, each)
    if stage.is_bracket and set(sizes) != {stage.table_size}:
        raise Invalid("table_size", _("Every heat of a knockout has the same size of table."), field="games")
    smallest = min(each.table_sizes[0] for each in games)
    # A table that was not drawn may be larger than the stage's own.
    larger = Seat.objects.filter(heat__tournament=tournament.pk, number__gt=stage.table_size)
    with as_invalid("table_size"):
        seated = larger.order_by().values_list("number", flat=True).distinct() if tournament.pk else ()
        read_scale(tournament.scale).check_sizes(
            [*range(smallest, max(stage.table_size, *sizes) + 1), *seated]
        )
    if stage.advance is not None:
        with as_invalid("advance"):
            double = stage.format == Stage.Format.DOUBLE_KNOCKOUT
            check_bracket(
                double=double,
                table_size=stage.table_size,
                smallest=stage.smallest_table,
                advance=stage.advance,
            )
    if stage.fill == Stage.Fill.BOTS and not stage.is_bracket:
        for each in games:
            read_bot_level(each.rules, stage.bot_level, field="fill")
    if stage.duplicate and not stage.online:
        message = _("Duplicate mode needs online tables, because the server has to deal.")
        raise Invalid("duplicate_needs_online", message, field="duplicate")
    left = min((before.entrants for before in earlier if before.entrants), default=None)
    if stage.entrants and left and stage.entrants > left:
        message = _("It cannot take %(entrants)s entrants: an earlier cut leaves %(left)s.") % {
            "entrants": stage.entrants,
            "left": left,
        }
        raise Invalid("cut_grows", message, field="entrants")


def _check_change(old: Stage, new: Stage, heats_seated: int, *, over: bool) -> None:
    for name in (*FIXED_ONCE_SEATED, "heats") if over else FIXED_ONCE_SEATED:
        if getattr(old, name) != getattr(new, name):
            message = _("Stage %(stage)s has been seated, so its %(setting)s cannot change.") % {
                "stage": old.number,
                "setting": noun(name),
            }
            raise Conflict("stage_begun", message, field=f"stages.{old.number - 1}.{name}")
    for heat in range(1, heats_seated + 1):
        if (old.playing_in(heat), old.table_size_in(heat)) != (new.playing_in(heat), new.table_size_in(heat)):
            message = _("Heat %(heat)s of stage %(old)s has been seated, so its game cannot change.") % {
                "heat": heat,
                "old": old.number,
            }
            raise Conflict("stage_begun", message, field=f"stages.{old.number - 1}.games")
    unplayed = Match.objects.filter(heat__stage=old).unconfirmed()
    for name in FIXED_AT_THE_TABLE:
        if getattr(old, name) != getattr(new, name) and unplayed.exists():
            message = _("Stage %(old)s has tables seated. Discard the draft or finish the heat first.") % {
                "old": old.number
            }
            raise Conflict("tables_seated", message, field=f"stages.{old.number - 1}.{name}")
    if new.heats is not None and new.heats < heats_seated:
        message = _("Stage %(old)s has already seated %(heats_seated)s heats.") % {
            "old": old.number,
            "heats_seated": heats_seated,
        }
        raise Conflict("stage_begun", message, field=f"stages.{old.number - 1}.heats")
