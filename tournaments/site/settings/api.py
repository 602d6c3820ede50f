"""Django REST framework, its schema, and who may read the API from another site."""

from typing import Any

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["tournaments.api.access.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["tournaments.api.access.Anyone"],
    "DEFAULT_THROTTLE_CLASSES": ["tournaments.api.throttle.WritesPerMinute"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "tournaments.api.parsing.Negotiation",
    "DEFAULT_PARSER_CLASSES": ["tournaments.api.parsing.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["tournaments.api.rendering.JsonRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "tournaments.api.paging.Pages",
    "DEFAULT_SCHEMA_CLASS": "tournaments.api.schema.Schema",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "URL_FORMAT_OVERRIDE": None,
}

DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "tournaments.api.errors.Handler",
    "EXCEPTION_FORMATTER_CLASS": "tournaments.api.errors.Formatter",
}

# For each web process. An organiser's script may enter the largest field and its results in one go.
API_WRITES_PER_MINUTE = {"entrant": 600, "organiser": 12_000, "address": 6_000}

SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Roundkeeper API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "DESCRIPTION": (
        "Run a tournament, enter its rounds and follow it live. Public tournaments can be read with no "
        "token. Organisers and entrants send `Authorization: Bearer TOKEN`."
    ),
    # These come first in the reference, and the rest after them.
    "TAGS": [
        {"name": name} for name in ("Tournaments", "Entrants", "Heats", "Matches", "Rounds", "Standings")
    ],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "EntrantStatus": "tournaments.models.Entrant.Status",
        "FormatEnum": "tournaments.models.Stage.Format",
        "WebhookFormat": ["standard", "discord"],
        "WebhookType": "tournaments.services.webhooks.payloads.TYPES",
        "HeatStatus": "tournaments.models.Heat.Status",
        "MatchStatus": "tournaments.models.Match.Status",
    },
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # Swagger UI would otherwise send the schema to a validator on the internet.
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None, "deepLinking": True, "defaultModelsExpandDepth": 0},
}

CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_METHODS = ["GET", "HEAD", "OPTIONS"]
CORS_ALLOW_HEADERS = ["authorization", "if-none-match"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After"]
