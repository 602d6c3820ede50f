from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.services.base.errors import ServiceError
from tournaments.services.matches.moves import review_seat
from tournaments.web.actors import match_or_404
from tournaments.web.quick.table import Quick, quick_at


@never_cache
@require_safe
def page(request: HttpRequest, match_id: int) -> HttpResponse:
    """A player's own choices beside the expert's."""
    actor, match = match_or_404(request, match_id)
    template, seat = "online/review.html", None
    if quick := quick_at(actor, match):
        template, seat = "quick/review.html", _seat_asked(request, quick)
    context = {"match": match, "quick": quick, "seat": seat}
    try:
        review = review_seat(actor=actor, match=match, seat=seat)
    except ServiceError as error:
        return render(request, template, context | {"refusal": error}, status=error.status)
    return render(request, template, context | {"review": review})


def _seat_asked(request: HttpRequest, quick: Quick) -> int | None:
    """One phone may serve a whole quick match, so it can look at any person's choices."""
    people = {str(seat.number): seat.number for seat in quick.reviewed}
    asked = people.get(request.GET.get("seat", ""))
    return asked or quick.actor.seat_at(quick.match) or next(iter(people.values()), None)
