"""Bringing an archive of an earlier version up to today's layout, before any of it is checked."""

from games.jsontypes import Json
from tournaments.services.archives.packing import VERSION


def upgraded(archive: Json) -> Json:
    """A part that is malformed is left as it is, for the reader to refuse with its cause."""
    if archive["version"] < VERSION:
        _from_version_1(archive)
    return archive


def _from_version_1(archive: Json) -> None:
    settings = archive["tournament"] if isinstance(archive.get("tournament"), dict) else {}
    _fill(archive, "matches", game=settings.get("game"), options=settings.get("options"))
    _fill(archive, "seats", left_by=None)
    archive["mentions"] = []


def _fill(archive: Json, section: str, **values: object) -> None:
    """Give each row of a section the fields that the version did not have."""
    rows = archive.get(section)
    for row in rows if isinstance(rows, list) else ():
        if isinstance(row, dict):
            row.update(values)
