"""The public address, and what follows from it: plain HTTP at a venue, or HTTPS behind a proxy."""

from urllib.parse import urlsplit

from django.http.request import split_domain_port

from tournaments.site.settings.environment import checked, number, text


def _is_origin(address: str) -> bool:
    url = urlsplit(address.rstrip("/"))
    return (
        url.scheme in ("http", "https")
        and bool(url.hostname)
        and url.port != 0
        and not (url.path or url.query)
    )


PUBLIC_URL = checked(
    "ROUNDKEEPER_URL",
    "http://127.0.0.1:8000",
    _is_origin,
    "look like https://games.example.org, with no path",
).rstrip("/")

_url = urlsplit(PUBLIC_URL)
_https = _url.scheme == "https"

ALLOWED_HOSTS: list[str] = [
    split_domain_port(_url.netloc)[0],
    *("localhost", "127.0.0.1", "[::1]"),
    *text("ROUNDKEEPER_ALLOWED_HOSTS").replace(",", " ").split(),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# How many proxies stand in front, each adding to X-Forwarded-For.
PROXIES = number("ROUNDKEEPER_PROXIES", int(_https))

# In each web process. Past it, pages and programs poll.
MOST_STREAMS = number("ROUNDKEEPER_STREAMS", 4000)

# Over plain HTTP a browser would drop secure cookies, and nobody could sign in.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_SSL_HOST = _url.netloc
SECURE_HSTS_SECONDS = number("ROUNDKEEPER_HSTS_SECONDS", 365 * 24 * 3600) if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = _https
# With `preload`, anyone may have the domain built into browsers as HTTPS only, which takes months to undo.
SECURE_HSTS_PRELOAD = checked("ROUNDKEEPER_HSTS_PRELOAD", "0", ("0", "1").__contains__, "be 0 or 1") == "1"
SILENCED_SYSTEM_CHECKS = ["security.W021"]  # which asks for it
# Browsers ignore this header over plain HTTP, and log an error for it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
