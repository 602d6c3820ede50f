from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def quick_matches_are_on() -> bool:
    return settings.QUICK_MATCHES
