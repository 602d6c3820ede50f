"""What a player's phone sends: through the API with a token, or through the pad with a cookie."""

import gzip
import json

from benchmarks.events import Table
from benchmarks.stack.load import Timings, Visitor

CSRF_SECRET = "b" * 32


def phone(port: int, timings: Timings, token: str) -> Visitor:
    cookies = f"links={token}; csrftoken={CSRF_SECRET}"
    headers = {"Cookie": cookies, "X-CSRFToken": CSRF_SECRET, "Accept-Encoding": "gzip", "HX-Request": "true"}
    return Visitor(port, timings, headers)


async def put_round(port: int, timings: Timings, kind: str, table: Table, number: int) -> None:
    visitor = Visitor(port, timings, {"Authorization": f"Bearer {table.tokens[0]}"})
    await visitor.ask(
        kind, "PUT", f"/api/v1/matches/{table.match}/rounds/{number}/", table.rounds[number - 1]
    )
    visitor.close()


async def use_pad(
    port: int, timings: Timings, kind: str, table: Table, action: str, number: int, *, seat: int = 1
) -> None:
    """Check or save round `number`, or confirm the result after it."""
    body: dict[str, object] = {"version": number, "number": number, "round": table.rounds[number - 1]}
    if action == "confirm":
        body = {"version": number + 1}
    visitor = phone(port, timings, table.tokens[seat - 1])
    answer = await visitor.ask(kind, "POST", f"/play/m/{table.match}/{action}/", body)
    visitor.close()
    if answer.status == 200:
        # A pad's refusal comes as a 200.
        content = answer.body if answer.body.startswith(b"{") else gzip.decompress(answer.body)
        timings.errors[kind] += "refusal" in json.loads(content)
