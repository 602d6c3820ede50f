"""A stage's format, as the public reads it."""

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.models import Stage

register = template.Library()


@register.filter
def outline(stage: Stage) -> str:
    """One sentence. It names the format only where the stage's own name does not."""
    named = stage.name or (stage.number > 1 and stage.entrants)
    values = {"format": stage.get_format_display(), "size": stage.table_size}
    if stage.is_bracket:
        count = stage.advance or 1
        if named:
            wording = ngettext(
                "%(format)s at tables of %(size)s, with %(count)s going on from each.",
                "%(format)s at tables of %(size)s, with %(count)s going on from each.",
                count,
            )
        else:
            wording = ngettext(
                "Tables of %(size)s, with %(count)s going on from each.",
                "Tables of %(size)s, with %(count)s going on from each.",
                count,
            )
    elif count := stage.heat_count or 0:
        if named:
            wording = ngettext(
                "%(format)s at tables of %(size)s, for %(count)s heat.",
                "%(format)s at tables of %(size)s, for %(count)s heats.",
                count,
            )
        else:
            wording = ngettext(
                "Tables of %(size)s, for %(count)s heat.", "Tables of %(size)s, for %(count)s heats.", count
            )
    else:
        wording = _("%(format)s at tables of %(size)s.") if named else _("Tables of %(size)s.")
    return wording % {**values, "count": count}
