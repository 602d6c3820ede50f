"""A length of time, typed as a number and a unit, and stored in the smallest of those units."""

from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from tournaments.wording import typed_number

UNITS = {
    1: gettext_lazy("seconds"),
    60: gettext_lazy("minutes"),
    3600: gettext_lazy("hours"),
    86400: gettext_lazy("days"),
}
MINUTE = 60
# After the field's own name. Sent without it, a number is in the smallest unit.
UNIT = "-unit"


class SpanInput(forms.TextInput):
    """A number with a choice of unit. `smallest` is the length of the smallest unit, in seconds."""

    def __init__(self, smallest: int, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"inputmode": "decimal", "autocomplete": "off", **(attrs or {})})
        self.units = {size // smallest: name for size, name in UNITS.items() if size >= smallest}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        typed = data.get(name) and typed_number(str(data[name]))
        size = next((size for size in self.units if str(size) == data.get(name + UNIT)), 1)
        if size == 1 or not typed:
            return typed
        try:
            return str(round(Decimal(typed[:12]) * size)) if "e" not in typed.lower() else typed
        except (InvalidOperation, ValueError, OverflowError):
            return typed

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        size = 1
        if str(value).isdecimal() and len(str(value)) < 20:
            # 90 minutes stay so, and 120 become 2 hours.
            size = max(
                size for size in self.units if size == 1 or (int(value) % size == 0 and int(value) > 60)
            )
            value = int(value) // size
        unit = forms.Select({"aria-label": gettext("Unit of time")}, list(self.units.items()))
        return format_html(
            '<span class="span-input">{}{}</span>',
            super().render(name, value, attrs, renderer),
            unit.render(name + UNIT, size, renderer=renderer),
        )


class SpanField(forms.IntegerField):
    """A length of time. `bounds` are in the smallest unit, and `out_of_bounds` is the error past them."""

    def __init__(
        self, *, smallest: int, bounds: tuple[int, int], out_of_bounds: Any, blank: Any = None, **options: Any
    ) -> None:
        super().__init__(
            min_value=bounds[0],
            max_value=bounds[1],
            widget=SpanInput(smallest, {"placeholder": blank} if blank else None),
            error_messages={"min_value": out_of_bounds, "max_value": out_of_bounds},
            **options,
        )
