"""The order in which an archive's rows are read and stored, a batch at a time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from tournaments.services.archives.layout import OWNER_KEYS, OWNERS, SECTIONS
from tournaments.services.archives.packing import malformed
from tournaments.services.archives.rows import Rows
from tournaments.services.archives.unpacking import StoredList

# What one transaction stores, in rows and in characters of JSON.
BATCH_ROWS = 800
BATCH_SIZE = 2**20
# One match cannot be split, since it is judged whole. A real one of 200 rounds has a few hundred rows.
MOST_ROWS = 20_000
MOST_SIZE = 8 * 2**20

# Checked, unsaved objects by section, each section after those that it refers to.
Batch = dict[str, list[Any]]


def batches(rows: Rows, name: str) -> Iterator[Batch]:
    """A section's rows, each with all the rows that belong to it. Store each batch before the next."""
    owned = {each: rows.section(each) for each in SECTIONS if OWNERS.get(OWNER_KEYS.get(each, "")) == name}
    own = rows.section(name)
    for each, stored in owned.items():
        for orphan in stored.owned_by_none_of(own):
            # This refuses it, and says why.
            rows.read(each, orphan)
    for batch in _gathered(rows, name, own, owned):
        yield batch
        for each in batch:
            rows.forget(each)


def _gathered(rows: Rows, name: str, own: StoredList, owned: dict[str, StoredList]) -> Iterator[Batch]:
    batch: Batch = defaultdict(list)
    count = size = 0
    for row in own.rows():
        batch[name].append(rows.read(name, row))
        count, size = count + 1, size + row.size
        for each, stored in owned.items():
            found = batch[each]
            for part in stored.owned_by(row.value["id"]) if stored else ():
                count, size = count + 1, size + part.size
                if count > MOST_ROWS or size > MOST_SIZE:
                    raise malformed(
                        _("Too many rows belong to row %(row)s of “%(name)s”.")
                        % {"row": row.number, "name": name}
                    )
                found.append(rows.read(each, part))
        if count >= BATCH_ROWS or size >= BATCH_SIZE:
            yield batch
            batch, count, size = defaultdict(list), 0, 0
    if batch:
        yield batch
