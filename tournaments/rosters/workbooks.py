"""The sheets of an xlsx or ods file as lines of cells."""

from collections.abc import Callable

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from roundkeeper.messages import Message
from tournaments.rosters.cells import Line, lines_of
from tournaments.rosters.extent import refuse_costly
from tournaments.rosters.limits import MAX_SHEETS, LineLimit
from tournaments.rosters.packages import DAMAGED, repack, unpack
from tournaments.rosters.roster import RosterError, quote


def choose_sheet(
    sheets: dict[str, list[Line]], wanted: str | None, notes: list[str], likely: Callable[[list[Line]], bool]
) -> str:
    """The name of the sheet that was asked for, or else of the only likely one. Empty if there is none."""
    names = ", ".join(map(quote, sheets))
    if wanted:
        for name in sheets:
            if name.strip().casefold() == wanted.strip().casefold():
                return name
        raise RosterError(
            Message(
                "There is no sheet {wanted} with anything in it. Choose from {names}.",
                wanted=quote(wanted),
                names=names,
            )
        )
    if len(sheets) <= 1:
        return next(iter(sheets), "")
    best = [name for name, lines in sheets.items() if likely(lines)] or list(sheets)
    if any(sheets[name] != sheets[best[0]] for name in best):
        raise RosterError(
            Message(
                "Several sheets could be the one: {quote}. Choose one.", quote=", ".join(map(quote, best))
            )
        )
    notes.append(Message("Read the sheet {best}, out of {names}.", best=quote(best[0]), names=names))
    return best[0]


def read_sheets(data: bytes, limit: LineLimit) -> dict[str, list[Line]]:
    """The visible sheets that have anything in them, by name."""
    parts = unpack(data)
    refuse_costly(parts)
    try:
        with CalamineWorkbook.from_filelike(repack(parts)) as workbook:
            names = [
                sheet.name
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            ]
            if len(names) > MAX_SHEETS:
                raise RosterError(
                    Message(
                        "The workbook has more than {most} sheets. Keep only the players.", most=MAX_SHEETS
                    )
                )
            sheets = {
                name: lines_of(
                    enumerate(workbook.get_sheet_by_name(name).to_python(skip_empty_area=False), 1), limit
                )
                for name in names
            }
    except RosterError:
        raise
    except (CalamineError, ValueError, OverflowError, OSError):
        raise RosterError(DAMAGED) from None
    except BaseException as error:
        # A panic in the library's Rust arrives as this, which is no Exception and cannot be imported.
        if type(error).__name__ == "PanicException":
            raise RosterError(DAMAGED) from None
        raise
    return {name: lines for name, lines in sheets.items() if lines}
