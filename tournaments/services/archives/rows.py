"""An archive's rows as checked, unsaved objects."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError

from games.jsontypes import Json
from tournaments.services.archives.layout import SECTIONS
from tournaments.services.archives.packing import malformed
from tournaments.services.base.text import UNSTORABLE

# Inside every database's range, with room to go on counting.
LARGEST = {"PositiveSmallIntegerField": 30_000, "PositiveIntegerField": 2 * 10**9}
DEEPEST = 20


class Rows:
    """Reads sections in order. A reference becomes the very object that an earlier section gave."""

    def __init__(self, archive: Json) -> None:
        self.archive = archive
        self.by_id: dict[type[Any], dict[int, Any]] = defaultdict(dict)

    def read(self, name: str, **shared: object) -> list[Any]:
        section, rows = SECTIONS[name], self.archive.get(name)
        if not isinstance(rows, list):
            raise malformed(f"“{name}” must be a list.")
        found = self.by_id[section.model]
        for number, row in enumerate(rows, 1):
            values = self.values(section.model, section.kept[1:], row, f"Row {number} of “{name}”")
            if type(row.get("id")) is not int or row["id"] in found:
                raise malformed(f"Row {number} of “{name}” needs an id of its own.")
            found[row["id"]] = section.model(**values, **shared)
        return list(found.values())

    def values(self, model: type[Any], names: Sequence[str], row: object, where: str) -> Json:
        if not isinstance(row, dict):
            raise malformed(f"{where} must be an object.")
        values = {}
        for name in names:
            try:
                if name not in row:
                    raise ValidationError("It is missing.")
                values[name] = self._value(model._meta.get_field(name), row[name])
            except ValidationError as error:
                raise malformed(f"{where}, “{name}”: {error.messages[0][:200]}") from error
        return values

    def find(self, model: type[Any], key: object) -> Any:
        if type(key) is not int or key not in self.by_id[model]:
            raise ValidationError(f"The archive has no such {model._meta.verbose_name}.")
        return self.by_id[model][key]

    def _value(self, field: Any, value: Any) -> Any:
        kind = field.get_internal_type()
        if value is None:
            if not field.null:
                raise ValidationError("It cannot be null.")
            return None
        if field.is_relation:
            return self.find(field.related_model, value)
        if kind == "JSONField":
            _check_depth(value)
            return value
        if kind in LARGEST and not (type(value) is int and 0 <= value <= LARGEST[kind]):
            raise ValidationError(f"It must be a whole number from 0 to {LARGEST[kind]:,}.")
        if kind == "BooleanField" and not isinstance(value, bool):
            raise ValidationError("It must be true or false.")
        if kind not in (*LARGEST, "BooleanField") and (
            not isinstance(value, str) or UNSTORABLE.search(value)
        ):
            raise ValidationError("It must be plain text.")
        if (field.name, value) == ("random_seed", ""):
            return value
        value = field.clean(value, None)
        if kind == "DateTimeField" and not (value and value.tzinfo and 1970 < value.year < 3000):
            raise ValidationError("It must be a time of our age, with its time zone.")
        return None if value == "" and field.null else value


def _check_depth(value: object, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise ValidationError("It is nested too deeply.")
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(inner, dict | list):
            _check_depth(inner, depth + 1)
