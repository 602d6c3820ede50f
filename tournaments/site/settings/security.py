"""The public address, the secret key, signing in, and the size of requests."""

from datetime import timedelta
from urllib.parse import urlsplit

from tournaments.site.home import read_secret_key
from tournaments.site.settings.environment import HOME, env

SECRET_KEY = env.str("ROUNDKEEPER_SECRET_KEY", default="") or read_secret_key(HOME)

PUBLIC_URL = (env.str("ROUNDKEEPER_URL", default="") or "http://127.0.0.1:8000").rstrip("/")
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"]

AUTH_USER_MODEL = "tournaments.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

# A venue's phones share one address, so an address alone never locks anyone out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_ENABLE_ADMIN = False

# Other sites never see our addresses, while our own forms still carry the origin that CSRF checks.
SECURE_REFERRER_POLICY = "strict-origin"

DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
