"""The one error that scoring raises for bad settings."""


class SetupError(ValueError):
    """Settings that cannot work. The message is a sentence for the organiser."""
