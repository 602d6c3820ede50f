"""The sheets of an xlsx or ods file as lines of cells."""

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tournaments.rosters.cells import Line, lines_of
from tournaments.rosters.columns import find_header
from tournaments.rosters.extent import refuse_costly
from tournaments.rosters.limits import MAX_SHEETS
from tournaments.rosters.packages import DAMAGED, repack, unpack
from tournaments.rosters.roster import RosterError, quote
from tournaments.rosters.values import has_email


def read_sheet(data: bytes, wanted: str | None, notes: list[str]) -> list[Line]:
    """The sheet that was asked for, or else the one that holds the players."""
    sheets = _read_sheets(data)
    names = ", ".join(map(quote, sheets))
    if wanted:
        for name, lines in sheets.items():
            if name.strip().casefold() == wanted.strip().casefold():
                return lines
        raise RosterError(f"There is no sheet {quote(wanted)} with anything in it. Choose from {names}.")
    if len(sheets) <= 1:
        return next(iter(sheets.values()), [])
    likeness = {name: _likeness(lines) for name, lines in sheets.items()}
    best = [name for name in sheets if likeness[name] == max(likeness.values())]
    if any(sheets[name] != sheets[best[0]] for name in best):
        raise RosterError(
            f"Several sheets could hold the players: {', '.join(map(quote, best))}. Choose one."
        )
    notes.append(f"Read the sheet {quote(best[0])}, out of {names}.")
    return sheets[best[0]]


def _likeness(lines: list[Line]) -> bool:
    emails = sum(any(map(has_email, line.cells)) for line in lines[:30])
    return find_header(lines[:-1]) is not None or emails > 1


def _read_sheets(data: bytes) -> dict[str, list[Line]]:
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
                raise RosterError(f"The workbook has more than {MAX_SHEETS} sheets. Keep only the players.")
            sheets = {
                name: lines_of(
                    enumerate(workbook.get_sheet_by_name(name).to_python(skip_empty_area=False), 1)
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
