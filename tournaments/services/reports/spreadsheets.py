"""Rows as CSV and xlsx files, in which text stays text and numbers stay numbers."""

import csv
import io
from collections.abc import Sequence
from fractions import Fraction

import xlsxwriter

Row = Sequence[str | int | Fraction | None]

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
DECIMALS = 4


def write_csv(rows: Sequence[Row]) -> bytes:
    text = io.StringIO()
    # Text is quoted so that a spreadsheet which splits at semicolons finds no formula inside a name either.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_csv_cell(cell) for cell in row] for row in rows
    )
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Sequence[Row]) -> bytes:
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.set_row(0, None, workbook.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(number, column, str(cell))
                elif cell is not None:
                    sheet.write_number(number, column, _number(cell))
        sheet.autofit()
    return saved.getvalue()


def _csv_cell(cell: str | int | Fraction | None) -> str | float | None:
    if isinstance(cell, str):
        text = str(cell)
        return f"'{text}" if text.startswith(FORMULA_STARTS) else text
    return None if cell is None else _number(cell)


def _number(number: int | Fraction) -> float:
    return int(number) if number.denominator == 1 else float(round(Fraction(number), DECIMALS))


FORMATS = {
    "csv": ("text/csv; charset=utf-8", write_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx),
}
