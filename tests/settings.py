"""The product's settings, pointed at a scratch folder so that tests never touch a user's data."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="roundkeeper-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
for _name in list(os.environ):
    if _name.startswith(("ROUNDKEEPER_", "EMAIL_URL")) and _name != "ROUNDKEEPER_NO_SKIPS":
        del os.environ[_name]
os.environ["ROUNDKEEPER_HOME"] = _home
os.environ["ROUNDKEEPER_TIME_ZONE"] = "UTC"
# Playwright keeps an event loop running in the thread of the tests.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from tournaments.site.settings import *  # noqa: E402
from tournaments.site.settings import DATABASES, SQLITE  # noqa: E402

if DATABASES["default"]["ENGINE"] == SQLITE:
    # A file, because threads and live servers cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/tests.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# A live server starts a thread for each request, and a kept connection would outlive it.
DATABASES["default"]["CONN_MAX_AGE"] = 0

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Spares each test client a scan of every static file.
WHITENOISE_AUTOREFRESH = True
