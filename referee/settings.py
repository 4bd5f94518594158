"""Settings. Everything has a default that suits a laptop; docs/running.md lists the variables."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from referee import data


def _on(variable: str) -> bool:
    return os.environ.get(variable, "on").lower() not in ("off", "0", "false", "no")


DATA_FOLDER = data.data_folder()
APP_FOLDER = Path(os.environ.get("REFEREE_APP_DIR") or Path(__file__).parent / "app")
# Where phones reach the service, for links made on the laptop's own screen.
PUBLIC_URL = os.environ.get("REFEREE_PUBLIC_URL", "").rstrip("/")
LAPTOP_SCREEN = _on("REFEREE_LAPTOP_SCREEN")
RATE_LIMITS = _on("REFEREE_RATE_LIMITS")
# How many chunks of an odds job are worked on at once. With two, one long chunk blocks no other job.
JOB_WORKERS = int(os.environ.get("REFEREE_JOB_WORKERS") or min(4, max(2, (os.cpu_count() or 1) - 1)))

SECRET_KEY = data.secret_key(DATA_FOLDER)
DEBUG = False
ALLOWED_HOSTS = os.environ.get("REFEREE_ALLOWED_HOSTS", "*").split(",")
ROOT_URLCONF = "referee.urls"
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "allauth",
    "allauth.account",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "games.tables",
    "games.analysis",
    "games.leagues",
]
# The API and the app are served without these: see referee.asgi.
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
STATIC_URL = "/static/"
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # referee.guard has refused anything larger by then
USE_I18N = False
TIME_ZONE = "UTC"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / "referee.sqlite3",
        "OPTIONS": {
            # A writer takes the lock when its transaction begins, so it waits rather than fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}
CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
ACCOUNT_ADAPTER = "games.leagues.accounts.Adapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_PREVENT_ENUMERATION = False  # without mail, a taken address has to be said to be taken
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {"login_failed": "60/m/ip,10/5m/key"}

# smtp://USER:PASSWORD@HOST:587 with STARTTLS, or smtps:// with TLS from the start.
_mail = urlsplit(os.environ.get("REFEREE_MAIL_URL", ""))
SENDS_MAIL = bool(_mail.hostname)
EMAIL_HOST, EMAIL_PORT = _mail.hostname or "", _mail.port or (465 if _mail.scheme == "smtps" else 587)
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = unquote(_mail.username or ""), unquote(_mail.password or "")
EMAIL_USE_SSL, EMAIL_USE_TLS, EMAIL_TIMEOUT = _mail.scheme == "smtps", _mail.scheme == "smtp", 20
DEFAULT_FROM_EMAIL = os.environ.get("REFEREE_MAIL_FROM") or EMAIL_HOST_USER

CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # with a limit, the in-memory broker idles 2 s each time it is reached

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["api.json.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["api.json.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.json.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "api.problems.handle_exception",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
    "NUM_PROXIES": 0,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Referee",
    "DESCRIPTION": "Banker, scorekeeper and battle board for Second World War board games on a real table.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": ["api.openapi.add_components"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal is an ordinary answer, and the path of a failed join holds a join code.
    "loggers": {"django.request": {"level": "ERROR"}},
}
