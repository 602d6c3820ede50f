"""What is installed, and the order in which a request meets it."""

import django_stubs_ext

from tournaments.site.settings.environment import text

# Lets annotations such as ModelAdmin[Match] be evaluated at run time.
django_stubs_ext.monkeypatch()

DEBUG = text("ROUNDKEEPER_DEBUG") == "1"

INSTALLED_APPS = [
    # First, so that its templates and commands take the place of the libraries' own.
    "tournaments",
    "seeds",
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
    "rest_framework",
]

MIDDLEWARE = [
    "tournaments.http.middleware.own_answers.own_answers",
    "tournaments.http.middleware.health.health",
    "tournaments.http.middleware.visitors.forwarded_address",
    "tournaments.http.middleware.visitors.request_log",
    "django.middleware.security.SecurityMiddleware",
    "tournaments.http.middleware.builds.builds",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "tournaments.http.middleware.content_policy.content_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    # Ahead of the CSRF check, which reads the body.
    "tournaments.http.middleware.body_size.BodySizeMiddleware",
    "tournaments.http.middleware.outages.OutageMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "tournaments.site.urls"
WSGI_APPLICATION = "tournaments.site.wsgi.application"
