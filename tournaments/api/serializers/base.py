from collections.abc import Mapping
from copy import copy, deepcopy
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, ClassVar

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.names import unnumbered
from tournaments.services.base.actors import Actor

MOST_UNKNOWN_KEYS_NAMED = 10


class Body(serializers.Serializer[Any]):
    # An unknown key is refused, because a misspelt setting would otherwise be lost without a word.

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [key for key in data if key not in self.fields]):
            errors = {key[:100]: [self._unknown(key[:100])] for key in unknown[:MOST_UNKNOWN_KEYS_NAMED]}
            raise serializers.ValidationError(errors, "unknown_key")
        return super().to_internal_value(data)

    def _unknown(self, key: str) -> str:
        known = [name for name, field in self.fields.items() if not field.read_only]
        if close := get_close_matches(key, known, n=1):
            return _("There is no key '%(key)s'. Did you mean '%(close)s'?") % {"key": key, "close": close[0]}
        if not known:
            return _("There is no key '%(key)s'. Send none.") % {"key": key}
        return _("There is no key '%(key)s'. The keys are %(known)s.") % {
            "key": key,
            "known": ", ".join(known),
        }


class Answer(serializers.Serializer[Any]):
    # The keys that only some callers get.
    sometimes: tuple[str, ...] = ()

    @property
    def actor(self) -> Actor:
        actor: Actor = self.context["actor"]
        return actor

    def shows_all(self, instance: Any) -> bool:
        return False

    def to_representation(self, instance: Any) -> dict[str, Any]:
        body = super().to_representation(instance)
        if self.sometimes and not self.shows_all(instance):
            return {key: value for key, value in body.items() if key not in self.sometimes}
        return body


class ModelAnswer(Answer, serializers.ModelSerializer[Any]):
    _built: ClassVar[dict[type, dict[str, Any]]] = {}

    def get_fields(self) -> dict[str, Any]:
        # Working them out from the model takes longer than filling them in, so each class does it once.
        if type(self) not in self._built:
            self._built[type(self)] = super().get_fields()
        return {name: _unbound(field) for name, field in self._built[type(self)].items()}


def _unbound(field: Any) -> Any:
    """A copy of a field for a serializer to bind. One that holds a child field is copied deeply."""
    return deepcopy(field) if hasattr(field, "child") or hasattr(field, "child_relation") else copy(field)


class Id(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=2**53 - 1, **options)


@extend_schema_field({"type": "object", "additionalProperties": True})
class Object(serializers.JSONField):
    """Its keys belong to a game or to the scoring rules, which check them."""


@extend_schema_field({"type": "number"})
class Number(serializers.Field[Any, Any, float, Any]):
    """An exact figure, as a whole number where it is one."""

    def to_representation(self, value: Fraction | int) -> float:
        top, bottom = value.as_integer_ratio()
        return top if bottom == 1 else top / bottom


class Name(serializers.CharField):
    """An entrant's name without a namesake's number."""

    def to_representation(self, value: object) -> str:
        return unnumbered(str(value))[0]


def shown_name(source: str = "name", **options: Any) -> serializers.CharField:
    help_text = _("The name to show: namesakes in one tournament are numbered, as in `Sam Lee (2)`.")
    return serializers.CharField(source=source, help_text=help_text, **options)


def text(*, required: bool = False, **options: Any) -> serializers.CharField:
    """A text field with few checks of its own: the services make them, in the same words as for pages."""
    return serializers.CharField(required=required, allow_blank=True, **options)


class NothingSerializer(Body):
    pass


class ReasonSerializer(Body):
    reason = text(help_text="Kept in the history.")
