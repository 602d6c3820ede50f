"""The public address, and what follows from it: plain HTTP at a venue, or HTTPS behind a proxy."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from tournaments.site.settings.environment import env

PUBLIC_URL = (env.str("ROUNDKEEPER_URL", default="").strip() or "http://127.0.0.1:8000").rstrip("/")

_url = urlsplit(PUBLIC_URL)
if _url.scheme not in ("http", "https") or not _url.hostname or _url.path or _url.query:
    raise ImproperlyConfigured(
        f"ROUNDKEEPER_URL must look like https://games.example.org, with no path. It is {PUBLIC_URL}"
    )
_https = _url.scheme == "https"

ALLOWED_HOSTS = [
    f"[{_url.hostname}]" if ":" in _url.hostname else _url.hostname,
    *("localhost", "127.0.0.1", "[::1]"),
    *(host.strip() for host in env.list("ROUNDKEEPER_ALLOWED_HOSTS", default=[])),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# How many proxies stand in front, each adding to X-Forwarded-For.
PROXIES = env.int("ROUNDKEEPER_PROXIES", default=int(_https))

# Over plain HTTP a browser would drop secure cookies, and nobody could sign in.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_SSL_HOST = _url.netloc
SECURE_HSTS_SECONDS = env.int("ROUNDKEEPER_HSTS_SECONDS", default=365 * 24 * 3600) if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
# Browsers ignore this header over plain HTTP, and log an error for it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
