"""Which game each table of a sheet of results played, where the sheet names it."""

from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from games.registry import all_games
from games.score_sheet.game import ScoreSheet
from tournaments.models import Match, Playing, Tournament
from tournaments.names import name_key
from tournaments.rosters import ResultRow
from tournaments.services.base.errors import Invalid
from tournaments.services.base.games import games_in, read_playing


class NamedGames:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament

    def for_table(self, rows: Sequence[ResultRow], usual: Playing) -> Playing:
        """The game that the rows name. A name that nothing has is the title of a score sheet with none."""
        title = _title(rows)
        if not title or _answers_to(usual, title):
            return usual
        if known := next((each for each in self._known if _answers_to(each, title)), None):
            return known
        if usual.game != ScoreSheet.slug or usual.rules.title_for(usual.options):
            return usual
        try:
            return read_playing(usual.game, usual.options | {"title": title})
        except Invalid as error:
            message = _("Row %(number)s: %(why)s") % {"number": rows[0].number, "why": error.message}
            raise Invalid(error.code, message, row=rows[0].number) from error

    @cached_property
    def _known(self) -> list[Playing]:
        """The tournament's own come first, since they have its options."""
        saved = self._tournament.club.sheets.values_list("options", flat=True)
        return [
            *games_in(self._tournament),
            *(Playing(ScoreSheet.slug, options) for options in saved),
            *(read_playing(game.slug, None) for game in all_games()),
        ]


def note_other_game(match: Match, rows: Sequence[ResultRow], notes: list[str]) -> None:
    """Say so, once for each pair of games, if the table does not play the one that the sheet names."""
    if (title := _title(rows)) and not _answers_to(match.playing, title):
        note = _("Tables of “%(title)s” in the sheet are taken as %(game)s, the game that they have here.")
        if (note := note % {"title": title, "game": match.playing.name}) not in notes:
            notes.append(note)


def _title(rows: Sequence[ResultRow]) -> str:
    """One row of a table is enough to name its game, as where cells are merged."""
    named = [row for row in rows if row.game]
    for row in named[1:]:
        if name_key(row.game) != name_key(named[0].game):
            message = _("Row %(row)s: this table plays %(game)s in row %(first)s. Give it one game.") % {
                "row": row.number,
                "game": named[0].game,
                "first": named[0].number,
            }
            raise Invalid("two_games", message, row=row.number)
    return named[0].game if named else ""


def _answers_to(playing: Playing, title: str) -> bool:
    """By its name in English or in the reader's language."""
    return name_key(title) in (name_key(playing.name), name_key(str(playing.name)))
