"""The page at the foot of every email, which stops a club's mail or starts it again."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from tournaments.services.mail.consent import set_wanted
from tournaments.services.mail.mailboxes import mailbox_for_token


# The token is the proof, and a mail program's one-click unsubscribe (RFC 8058) posts with no cookie.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def mailbox(request: HttpRequest, token: str) -> HttpResponse:
    """Stop or start a club's mail. Only a press changes anything, because mail filters open links."""
    found = mailbox_for_token(token)
    if found and request.method == "POST":
        set_wanted(found, request.POST.get("wanted") == "yes")
    return render(request, "player/mailbox.html", {"mailbox": found}, status=200 if found else 404)
