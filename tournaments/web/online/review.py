from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.services.base.errors import ServiceError
from tournaments.services.matches.moves import review_seat
from tournaments.web.actors import match_or_404


@never_cache
@require_safe
def page(request: HttpRequest, match_id: int) -> HttpResponse:
    """A player's own choices beside the expert's."""
    actor, match = match_or_404(request, match_id)
    try:
        review = review_seat(actor=actor, match=match)
    except ServiceError as error:
        return render(request, "online/review.html", {"match": match, "refusal": error}, status=error.status)
    return render(request, "online/review.html", {"match": match, "review": review})
