"""The tiebreaks: what each is called, and how an organiser's order of them is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from roundkeeper.messages import Listed, Message
from scoring import figures
from scoring.errors import SetupError
from scoring.figures import Lots as Lots
from scoring.figures import Ties as Ties
from scoring.figures import Value as Value
from scoring.figures import Values as Values
from scoring.tally import Tally


@dataclass(frozen=True)
class Tiebreak:
    """One that `uses_scores` needs a game that has them, and puts the lowest first where the lowest wins."""

    label: str
    explanation: str
    values: Callable[[Tally, Ties, Lots], Values]
    lowest_first: bool = False
    uses_scores: bool = False


TIEBREAKS: Mapping[str, Tiebreak] = {
    "wins": Tiebreak(
        Message("Wins"),
        Message("First places. One shared by two counts a half, by three a third."),
        figures.wins,
    ),
    "opponents": Tiebreak(
        Message("Opponents"),
        Message("How well the opponents did: the average of their points per match played."),
        figures.opponents,
    ),
    "share": Tiebreak(
        Message("Margin"),
        Message(
            "How one did against the rest of the table, on average, where level with them is 1. "
            "On a score sheet it is measured from the table's worst score, so it is no percentage."
        ),
        figures.share,
    ),
    "head_to_head": Tiebreak(
        Message("Head to head"),
        Message("Among those still tied, times placed above minus times placed below."),
        figures.head_to_head,
    ),
    "lot": Tiebreak(
        Message("Lot"),
        Message("A number drawn on entry. The lower number goes first."),
        figures.lot,
        lowest_first=True,
    ),
    "score": Tiebreak(
        Message("Score"), Message("One's scores in every match, added up."), figures.score, uses_scores=True
    ),
    "score_percent": Tiebreak(
        Message("Percent of the table"),
        Message(
            "One's percentage of the table's total score in every match, added up. "
            "An empty seat at a short table counts as an average score."
        ),
        figures.score_percent,
        uses_scores=True,
    ),
    "countback": Tiebreak(
        Message("Countback"),
        Message("Most first places, then most second places, and so on."),
        figures.countback,
    ),
    "mean_place": Tiebreak(
        Message("Mean place"),
        Message("The average place, where lower is better. Two who share first place have 1.5 each."),
        figures.mean_place,
        lowest_first=True,
    ),
    "opponents_total": Tiebreak(
        Message("Opponents' points"),
        Message("The points of every opponent met, added up (Buchholz)."),
        figures.opponents_total,
    ),
}
DEFAULT_TIEBREAKS: tuple[str, ...] = ("wins", "opponents", "share", "head_to_head", "lot")


def tiebreaks_for(score_name: str | None, *, lowest_wins: bool = False) -> Mapping[str, Tiebreak]:
    """Every tiebreak, in the words of a game that calls its scores `score_name`, such as "Victory points"."""
    worded = dict(TIEBREAKS)
    if score_name:
        worded["score"] = replace(worded["score"], label=score_name)
    for name, tiebreak in worded.items():
        if lowest_wins and tiebreak.uses_scores:
            explanation = Message("{explanation} The lower goes first.", explanation=tiebreak.explanation)
            worded[name] = replace(tiebreak, explanation=explanation, lowest_first=True)
    return worded


def read_tiebreaks(raw: object) -> tuple[str, ...]:
    """Check the organiser's order. None is the default order; an empty list lets ties stand."""
    if raw is None:
        return DEFAULT_TIEBREAKS
    choices = Listed(TIEBREAKS, "comma")
    if not isinstance(raw, list | tuple) or not all(isinstance(name, str) for name in raw):
        raise SetupError(Message("Tiebreaks must be a list of names from: {choices}.", choices=choices))
    for index, name in enumerate(raw):
        if name not in TIEBREAKS:
            raise SetupError(
                Message(
                    "There is no tiebreak called {name}. Choose from: {choices}.",
                    name=repr(name[:40]),
                    choices=choices,
                )
            )
        if name in raw[:index]:
            raise SetupError(Message("The tiebreak '{name}' is listed twice.", name=name))
    return tuple(raw)
