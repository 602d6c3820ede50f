"""The one exception that the engines raise for input that breaks a rule."""

from roundkeeper.messages import Message


class Refusal(Exception):
    """Why something is not allowed: a stable code, a sentence for people, and where it went wrong.

    The sentence is a `Message`, or a plain string, which is shown as it is in every language.
    """

    def __init__(self, code: str, message: str, round: int | None = None, seat: int | None = None) -> None:
        super().__init__(code, message, round, seat)
        self.code = code
        self.message = message
        self.round = round
        self.seat = seat

    def __str__(self) -> str:
        return self.message

    def in_round(self, number: int) -> "Refusal":
        """The same refusal, placed in a round."""
        return Refusal(
            self.code,
            Message("Round {round}: {reason}", round=number, reason=self.message),
            number,
            self.seat,
        )
