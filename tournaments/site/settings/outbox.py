"""What may leave the server: mail, if EMAIL_URL names a mail server, and webhooks."""

from email.utils import parseaddr
from typing import Any
from urllib.parse import urlsplit

from environ import Env

from tournaments.site.settings.address import PUBLIC_URL
from tournaments.site.settings.environment import checked, text

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def _is_mail_server(address: str) -> bool:
    url = urlsplit(address)
    return url.scheme in _PORTS and bool(url.hostname) and url.port != 0


_url = checked("EMAIL_URL", "", _is_mail_server, "look like smtp+tls://user:password@host:587")
_mail: dict[str, Any] = Env.email_url_config(_url) if _url else {}

MAIL_IS_SET = bool(_url)
EMAIL_HOST = _mail.get("EMAIL_HOST", "")
EMAIL_PORT = _mail.get("EMAIL_PORT") or _PORTS.get(urlsplit(_url).scheme)
EMAIL_HOST_USER = _mail.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD = _mail.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_USE_TLS = _mail.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL = _mail.get("EMAIL_USE_SSL", False)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = checked(
    "ROUNDKEEPER_EMAIL_FROM",
    # Most providers send only for the address that signs in.
    EMAIL_HOST_USER if "@" in EMAIL_HOST_USER else f"roundkeeper@{urlsplit(PUBLIC_URL).hostname}",
    lambda sender: sender.isprintable() and "@" in parseaddr(sender)[1],
    "look like Games Club <games@example.org>",
)

# Hosts that webhooks may reach although they are on a private network.
WEBHOOK_HOSTS = [
    host.lower().strip("[]").rstrip(".")
    for host in text("ROUNDKEEPER_WEBHOOK_HOSTS").replace(",", " ").split()
]
