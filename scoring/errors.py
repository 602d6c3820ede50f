"""The one error that scoring raises for bad settings."""


class SetupError(ValueError):
    """Settings that cannot work. `message` is a sentence for the organiser, as a `Message` or a string."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self.message = message
