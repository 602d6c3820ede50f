"""A game that is chosen for a heat or a table, and what it has to fit."""

from collections.abc import Sequence

from games.game import ScoreKind
from games.registry import get_game
from roundkeeper.messages import Message
from scoring.points import read_scale
from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Playing, Stage, Tournament
from tournaments.services.base.errors import Invalid, as_invalid


def read_playing(game: str, options: object) -> Playing:
    with as_invalid("game"):
        rules = get_game(game)
    with as_invalid("options"):
        return Playing(rules.slug, rules.read_options(options))


def read_choice(usual: Playing, game: str, options: object) -> Playing | None:
    """What is asked for in place of `usual`, if anything. Without `options`, the same game keeps its own."""
    if options is None and game in ("", usual.game):
        return usual if game else None
    return read_playing(game or usual.game, options)


def games_in(tournament: Tournament) -> list[Playing]:
    """Each game that is planned or has a table, once."""
    planned = tournament.planned_games
    others = tournament.matches.exclude(game=planned[0].game, options=planned[0].options)
    played = others.order_by("game").values_list("game", "options").distinct()
    games: list[Playing] = []
    for each in (*planned, *map(Playing._make, played)):
        if each not in games:
            games.append(each)
    return games


def score_kind_of(games: Sequence[Playing]) -> ScoreKind | None:
    """What the games' scores are called together. None if all of them have only places."""
    kinds = [kind for each in games if (kind := each.score_kind)]
    if not kinds:
        return None
    return kinds[0] if len(set(kinds)) == 1 else ScoreKind(lowest_wins=kinds[0].lowest_wins)


def check_scores(tournament: Tournament, games: Sequence[Playing], *, field: str = "") -> None:
    """Refuse points or a tiebreak that need scores, unless every game has them and they can be added up."""
    by_points = read_scale(tournament.scale).uses_scores
    tiebreak = next((TIEBREAKS[name] for name in tournament.tiebreaks if TIEBREAKS[name].uses_scores), None)
    if not (by_points or tiebreak):
        return
    field = field or ("scale" if by_points else "tiebreaks")
    message: str
    if any(each.score_kind is None for each in games):
        message = Message("These results have only places, so no points can be given for a score.")
        if tiebreak and not by_points:
            message = Message(
                "These results have only places, so “{tiebreak}” cannot break a tie.", tiebreak=tiebreak.label
            )
        raise Invalid("needs_scores", message, field=field)
    by_direction = {each.lowest_wins: each.name for each in games}
    if len(by_direction) > 1:
        message = Message(
            "The lowest score wins {low} and the highest wins {high}, so their scores cannot count toward "
            "the same points or tiebreak.",
            low=by_direction[True],
            high=by_direction[False],
        )
        raise Invalid("scores_differ", message, field=field)


def check_choice(stage: Stage, playing: Playing) -> None:
    """Refuse a game for one heat or table of a stage that could not be played or scored there."""
    check_scores(stage.tournament, [*games_in(stage.tournament), playing], field="game")
    check_stage_fits(stage, playing, field="game")


def check_stage_fits(stage: Stage, playing: Playing, *, field: str = "") -> None:
    if stage.online and not playing.rules.bot_levels:
        message = Message("{game} cannot be played online.", game=playing.rules.name)
        raise Invalid("no_online_play", message, field=field or "online")
    if stage.is_bracket:
        for size in (stage.table_size, min(stage.smallest_table, stage.table_size)):
            check_size(playing, size, field=field or "table_size")


def check_size(playing: Playing, size: int, *, field: str) -> None:
    if size not in (sizes := playing.table_sizes):
        message = Message(
            "{game} seats {fewest} to {most} players at a table, not {size}.",
            game=playing.name,
            fewest=sizes[0],
            most=sizes[-1],
            size=size,
        )
        raise Invalid("table_size", message, field=field)
