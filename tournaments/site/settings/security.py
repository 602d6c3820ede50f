"""The secret key, signing in, and the size of requests."""

from datetime import timedelta

from tournaments.http.limits import UPLOAD
from tournaments.server.home import read_secret_key
from tournaments.site.settings.environment import HOME, text

_given_key = text("ROUNDKEEPER_SECRET_KEY")
KEY_FROM_ENVIRONMENT = bool(_given_key)
SECRET_KEY = _given_key or read_secret_key(HOME)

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
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_CALLABLE = "tournaments.http.lockout.locked_out"
AXES_ENABLE_ADMIN = False
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

# A path may hold a token, so none is ever sent. With no-referrer, forms would lose the origin CSRF checks.
SECURE_REFERRER_POLICY = "strict-origin"

# A form may hold a pasted roster, or a few fields for each of 4,096 entrants.
DATA_UPLOAD_MAX_MEMORY_SIZE = UPLOAD.size
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
