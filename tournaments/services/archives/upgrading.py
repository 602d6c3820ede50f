"""Bringing an archive of an earlier version up to today's layout, before any of it is checked."""

from django.utils import timezone

from games.jsontypes import Json
from tournaments.services.archives.packing import VERSION
from tournaments.services.archives.unpacking import StoredList

# Settings that an archive of any version may lack.
LATER_SETTINGS: Json = {"language": "en-gb", "time": None, "place": ""}


def upgraded(archive: Json) -> Json:
    """The archive in today's layout. A malformed part is left as it is, for the reader to refuse."""
    if archive["version"] < VERSION:
        _from_version_1(archive)
    if isinstance(settings := archive.get("tournament"), dict):
        archive["tournament"] = LATER_SETTINGS | settings
    if isinstance(settings := archive.get("tournament"), dict):
        settings.setdefault("listed", True)
    return archive


def _from_version_1(archive: Json) -> None:
    settings = archive["tournament"] if isinstance(archive.get("tournament"), dict) else {}
    _fill(archive, "matches", game=settings.get("game"), options=settings.get("options"))
    _fill(archive, "entrants", team="")
    _fill(archive, "stages", games=[], by_hand=False)
    _fill(archive, "heats", game="", options={}, by_hand=False)
    _fill(archive, "seats", left_by=None)
    archive["mentions"] = []
    archive["voided"] = []
    _fill(archive, "entrants", moved_at=None)
    archive["late_rounds"], archive["disputes"] = [], _open_disputes(archive.get("matches"))


def _open_disputes(matches: object) -> list[Json]:
    """Rows for the open disputes of version 1, which kept one on its match, with no time."""
    rows = (row for row in matches if isinstance(row, dict)) if isinstance(matches, StoredList) else []
    unsettled = {"created_at": timezone.now().isoformat(), "settled_at": None, "answer": ""}
    return [
        {
            "id": row.get("id"),
            "match": row.get("id"),
            "entrant": row.get("disputed_by"),
            "reason": row["dispute"],
        }
        | unsettled
        for row in rows
        if row.get("dispute")
    ]


def _fill(archive: Json, section: str, **values: object) -> None:
    """Give each row of a section the fields that the version did not have."""
    if isinstance(rows := archive.get(section), StoredList):
        rows.filled |= values
