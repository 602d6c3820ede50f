"""What a backup holds."""

from typing import TYPE_CHECKING, Any, NamedTuple

from django.apps import apps
from django.apps.registry import Apps
from django.db.models import Model

if TYPE_CHECKING:
    from django.db.models import Field

FORMAT = "roundkeeper-backup-1"


class Header(NamedTuple):
    format: str
    version: str
    made_at: str
    migrations: list[str]
    secret_key: str


def tables(registry: Apps = apps) -> dict[str, type[Model]]:
    return {
        model._meta.db_table: model
        for model in registry.get_models(include_auto_created=True)
        if _has_table(model)
    }


def columns(model: type[Model]) -> "list[Field[Any, Any]]":
    return [field for field in model._meta.local_fields if field.concrete and not field.generated]


def _has_table(model: type[Model]) -> bool:
    return model._meta.managed and not model._meta.proxy
