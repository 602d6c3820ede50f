"""The shape in which records, options and outcomes cross the package's boundary."""

from typing import Any

Json = dict[str, Any]
