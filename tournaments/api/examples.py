"""Examples for the API reference."""

ERROR_EXAMPLES = {}
