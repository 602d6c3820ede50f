"""The score sheets that a club keeps, to set tournaments up from."""

from games.registry import get_game
from games.score_sheet.game import ScoreSheet
from roundkeeper.messages import Message
from tournaments.models import Club, SavedSheet
from tournaments.names import name_key
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import SheetDeleted, SheetSaved
from tournaments.services.base.errors import Conflict, Invalid, NotFound, as_invalid

SHEET = get_game(ScoreSheet.slug)
# The set-up page lists them all.
MAX_SHEETS = 200


@acting()
def save_sheet(
    *, actor: Actor, club: Club, options: object, sheet: SavedSheet | None = None, replace: bool = False
) -> SavedSheet:
    """Keep a new sheet, or change `sheet`. With `replace`, a new one takes its namesake's place."""
    kept = _locked_sheets(actor, club)
    with as_invalid("options"):
        checked = SHEET.read_options(options)
    title = SHEET.title_for(checked)
    if not name_key(title):
        raise Invalid(
            "no_title",
            Message("Give the game a name, so that its sheet can be found again."),
            field="options",
        )
    namesake = next((each for each in kept if name_key(each.title) == name_key(title)), None)
    if sheet is not None:
        sheet = _among(kept, sheet)
    elif replace:
        sheet = namesake
    if namesake and namesake != sheet:
        raise Conflict(
            "title_taken",
            Message("The club already has a sheet for {title}.", title=namesake.title),
            field="options",
        )
    if sheet is None and len(kept) >= MAX_SHEETS:
        raise Conflict(
            "too_many_sheets",
            Message("A club keeps at most {most} sheets. Delete one first.", most=MAX_SHEETS),
        )
    sheet = sheet or SavedSheet(club=club)
    if sheet.options != checked:
        sheet.title, sheet.options = title, checked
        sheet.save()
        announce(SheetSaved(actor, club, title))
    return sheet


@acting()
def delete_sheet(*, actor: Actor, sheet: SavedSheet) -> None:
    sheet = _among(_locked_sheets(actor, sheet.club), sheet)
    sheet.delete()
    announce(SheetDeleted(actor, sheet.club, sheet.title))


def _locked_sheets(actor: Actor, club: Club) -> list[SavedSheet]:
    club = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    require_organiser(actor, club.pk)
    return list(club.sheets.all())


def _among(kept: list[SavedSheet], sheet: SavedSheet) -> SavedSheet:
    """The sheet as it is stored now."""
    if sheet not in kept:
        raise NotFound("not_found", Message("That sheet is no longer here."))
    return kept[kept.index(sheet)]
