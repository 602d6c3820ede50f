"""The account that `roundkeeper demo` makes. It does not count as the first organiser."""

from django.utils.crypto import salted_hmac

from tournaments.models import User

USERNAME = "demo"


def demo_password() -> str:
    """Derived from this server's own key, so that every run can print it and none has to replace it."""
    return salted_hmac("demo password", USERNAME, algorithm="sha256").hexdigest()[:14]


def has_real_account() -> bool:
    """Whether there is any account but the demo's. That one counts too, once it has a chosen password."""
    users = User.objects.all()[:2]
    return any(user.username != USERNAME or not user.check_password(demo_password()) for user in users)
