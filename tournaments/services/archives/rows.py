"""An archive's rows as checked, unsaved objects."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.jsontypes import Json
from tournaments.phrases import noun
from tournaments.services.archives.layout import MOST_HELD, OWNER_KEYS, SECTIONS
from tournaments.services.archives.packing import malformed
from tournaments.services.archives.unpacking import Row, StoredList
from tournaments.services.base.text import UNSTORABLE
from tournaments.wording import grouped

# Inside every database's range, with room to go on counting.
LARGEST = {"PositiveSmallIntegerField": 30_000, "PositiveIntegerField": 2 * 10**9}
DEEPEST = 20
# The models to which a row may refer from another batch than theirs.
REFERRED_TO = {
    section.model._meta.get_field(key).related_model
    for name, section in SECTIONS.items()
    for key in section.kept
    if key != OWNER_KEYS.get(name)
}


class Rows:
    """Reads rows in the order of the sections. A reference becomes the very object that was read for it.

    Once a row is stored it can be forgotten, and a reference to it then becomes its new id.
    """

    def __init__(self, archive: Json) -> None:
        self.archive = archive
        # What the rows of a section may have in common, and so leave out: the tournament and the club.
        self.shared: Json = {}
        self._objects: dict[type[Any], dict[int, Any]] = defaultdict(dict)
        self._stored: dict[type[Any], dict[int, int]] = defaultdict(dict)

    def section(self, name: str) -> StoredList:
        stored = self.archive.get(name)
        if not isinstance(stored, StoredList):
            raise malformed(_("“%(name)s” must be a list.") % {"name": name})
        if len(stored) > MOST_HELD.get(name, len(stored)):
            raise malformed(
                _("A tournament takes at most %(most)s %(name)s.")
                % {"most": grouped(MOST_HELD[name]), "name": name}
            )
        for row in stored.without_own_id():
            raise malformed(
                _("Row %(row)s of “%(name)s” needs an id of its own.") % {"row": row.number, "name": name}
            )
        return stored

    def read(self, name: str, row: Row) -> Any:
        section = SECTIONS[name]
        values = self.values(
            section.model,
            section.kept[1:],
            row.value,
            _("Row %(row)s of “%(name)s”") % {"row": row.number, "name": name},
        )
        values |= {key: value for key, value in self.shared.items() if key in section.left_out}
        made = self._objects[section.model][row.value["id"]] = section.model(**values)
        return made

    def forget(self, name: str) -> None:
        """Let go of the section's objects, which have been stored."""
        model = SECTIONS[name].model
        if name not in MOST_HELD:
            objects = self._objects.pop(model, {})
            if model in REFERRED_TO:
                self._stored[model] |= {key: each.pk for key, each in objects.items()}

    def values(self, model: type[Any], names: Sequence[str], row: object, where: str) -> Json:
        if not isinstance(row, dict):
            raise malformed(_("%(where)s must be an object.") % {"where": where})
        values = {}
        for name in names:
            try:
                if name not in row:
                    raise ValidationError(_("It is missing."))
                field = model._meta.get_field(name)
                value = self._value(field, row[name])
                values[field.attname if type(value) is int else name] = value
            except ValidationError as error:
                raise malformed(f"{where}, “{name}”: {error.messages[0][:200]}") from error
        return values

    def find(self, model: type[Any], key: object) -> Any:
        for known in (self._objects[model], self._stored[model]):
            if type(key) is int and key in known:
                return known[key]
        raise ValidationError(
            _("The archive has no such %(verbose_name)s.") % {"verbose_name": noun(model._meta.verbose_name)}
        )

    def _value(self, field: Any, value: Any) -> Any:
        kind = field.get_internal_type()
        if value is None:
            if not field.null:
                raise ValidationError(_("It cannot be null."))
            return None
        if field.is_relation:
            return self.find(field.related_model, value)
        if kind == "JSONField":
            _check_depth(value)
            return value
        if kind in LARGEST and not (type(value) is int and 0 <= value <= LARGEST[kind]):
            raise ValidationError(
                _("It must be a whole number from 0 to %(largest)s.") % {"largest": grouped(LARGEST[kind])}
            )
        if kind == "BooleanField" and not isinstance(value, bool):
            raise ValidationError(_("It must be true or false."))
        if kind not in (*LARGEST, "BooleanField") and (
            not isinstance(value, str) or UNSTORABLE.search(value)
        ):
            raise ValidationError(_("It must be plain text."))
        if (field.name, value) == ("random_seed", ""):
            return value
        value = field.clean(value, None)
        if kind == "DateTimeField" and not (value and value.tzinfo and 1970 < value.year < 3000):
            raise ValidationError(_("It must be a time of our age, with its time zone."))
        return None if value == "" and field.null else value


def _check_depth(value: object, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise ValidationError(_("It is nested too deeply."))
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(inner, dict | list):
            _check_depth(inner, depth + 1)
