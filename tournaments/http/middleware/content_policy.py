"""The content security policy: pages load nothing from elsewhere and run no inline script.

A view under Django's `xframe_options_exempt` may be framed by any site.
"""

from django.http import HttpRequest, HttpResponseBase

from tournaments.http.middleware import Handler

STRICT = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
INLINE_STYLES = "style-src 'self' 'unsafe-inline'"
BY_PATH = {
    # Unfold's Alpine compiles its attributes with eval, and its theme is a style element.
    "/admin/": f"{STRICT}; script-src 'self' 'unsafe-eval'; {INLINE_STYLES}",
    "/api/docs/": f"{STRICT}; {INLINE_STYLES}",
}
FRAMERS = {"DENY": "'none'", "SAMEORIGIN": "'self'"}


def content_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        policy = next((rules for path, rules in BY_PATH.items() if request.path.startswith(path)), STRICT)
        if framers := FRAMERS.get(response.headers.get("X-Frame-Options", "")):
            policy += f"; frame-ancestors {framers}"
        response.setdefault("Content-Security-Policy", policy)
        return response

    return middleware
