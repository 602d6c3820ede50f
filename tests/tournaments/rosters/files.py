"""Rosters as spreadsheets save them."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import xlsxwriter

from tournaments.rosters import read_roster

SAMPLES = Path(__file__).with_name("samples")
PEOPLE = [
    ("Ada Example", "ada@example.org", 1),
    ("Bruno Muñoz", "bruno@example.org", 2),
    ("Chloé Tester", "chloe@example.org", 3),
    ("Dev Placeholder", "dev@example.org", 4),
]
NAMES = [name for name, _, _ in PEOPLE]
TABLE = [("name", "email", "seed"), *PEOPLE]


def read(source, **options):
    return [(row.name, row.email, row.seed) for row in read_roster(source, **options).rows]


def written(pattern, head="", foot=""):
    lines = [
        pattern.format(name=name, first=name.split()[0], last=name.split()[1], email=email, seed=seed)
        for name, email, seed in PEOPLE
    ]
    return head + "\n".join(lines) + "\n" + foot


def xlsx(hidden=(), **sheets):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True, "strings_to_urls": False}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(number, 0, row)
            if name in hidden:
                sheet.hide()
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return {name: package.read(name) for name in package.namelist()}


def ods_cell(value, attributes=""):
    if isinstance(value, int):
        return f'<table:table-cell office:value-type="float" office:value="{value}" {attributes}/>'
    text = f"<text:p>{escape(value)}</text:p>"
    return f'<table:table-cell office:value-type="string" {attributes}>{text}</table:table-cell>'


def ods_row(cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{cells}</table:table-row>'


def ods(rows, more=""):
    """As LibreOffice writes it, with the empty rest of the sheet spelled out as repeats."""
    rest = '<table:table-cell table:style-name="Default" table:number-columns-repeated="16381"/>'
    body = "".join(ods_row("".join(map(ods_cell, row)) + rest) for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="One">'
        f"{body}{more}{ods_row(rest, 1_048_000)}"
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
