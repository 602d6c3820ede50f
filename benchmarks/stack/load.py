"""HTTP over kept loopback connections. A full client would take the cores from the server it measures."""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

# A page gives a request up after as long.
TIMEOUT_SECONDS = 10
EVENT = re.compile(rb'event: (\w+)\ndata: (?:.*"spread": ([0-9.]+))?.*\n\n')


class Answer(NamedTuple):
    """`status` is 0 where none came."""

    status: int
    etag: str = ""
    body: bytes = b""


@dataclass
class Timings:
    """By kind of request."""

    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)

    def report(self) -> None:
        print(f"  {'':<28}{'requests':>9}{'errors':>7}{'median':>8}{'p99':>8}{'most':>8}  (ms)")
        rows = [(kind, each, self.errors[kind]) for kind, each in sorted(self.seconds.items())]
        if len(rows) > 1:
            rows.append(("all", [s for _, each, _ in rows for s in each], self.errors.total()))
        for kind, seconds, errors in rows:
            figures = "".join(f"{percentile(seconds, share) * 1000:>8.1f}" for share in (50, 99, 100))
            print(f"  {kind:<28}{len(seconds):>9}{errors:>7}{figures}")


def percentile(values: Sequence[float], share: int) -> float:
    return sorted(values)[ceil(len(values) * share / 100) - 1]


class Visitor:
    """One connection, opened when first needed, and the headers that go with each request on it."""

    def __init__(self, port: int, timings: Timings, headers: Mapping[str, str] | None = None) -> None:
        self.port, self.timings = port, timings
        self.headers = {"Host": f"127.0.0.1:{port}", **(headers or {})}
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, kind: str, method: str, path: str, body: object = None, *, etag: str = "") -> Answer:
        headers, content = dict(self.headers), b""
        if etag:
            headers["If-None-Match"] = etag
        if body is not None:
            content = json.dumps(body).encode()
            headers |= {"Content-Type": "application/json", "Content-Length": str(len(content))}
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        start = time.perf_counter()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                answer = await self._exchange("\r\n".join([*lines, "", ""]).encode() + content)
        except (OSError, EOFError):
            self.close()
            answer = Answer(0)
        except asyncio.CancelledError:
            self.close()
            raise
        self.timings.seconds[kind].append(time.perf_counter() - start)
        self.timings.errors[kind] += answer.status not in (200, 204, 304)
        return answer

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
            self.streams = None

    async def _exchange(self, request: bytes) -> Answer:
        was_open = self.streams is not None
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
        except (ConnectionError, EOFError):
            # The server closes a connection that has been idle, and a browser then opens another.
            self.close()
            if was_open:
                return await self._exchange(request)
            raise
        first, *lines = head.decode().strip().split("\r\n")
        status = int(first.split()[1])
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        body = b"" if status in (204, 304) else await reader.readexactly(int(headers["content-length"]))
        return Answer(status, headers.get("etag", ""), body)


class Follower(asyncio.Protocol):
    """One open stream. `hear` is called with each event's name and spread."""

    def __init__(self, hear: Callable[[str, float], None]) -> None:
        self.hear, self.unread = hear, b""
        self.status: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    async def open(self, visitor: Visitor, slug: str, watch: str) -> None:
        headers = {**visitor.headers, "Accept": "text/event-stream"}
        lines = [f"GET /api/v1/tournaments/{slug}/stream/?watch={watch} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        start, loop = time.perf_counter(), asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", visitor.port)
        self.transport.write("\r\n".join([*lines, "", ""]).encode())
        await asyncio.wait([self.status], timeout=TIMEOUT_SECONDS)
        visitor.timings.errors["opening a stream"] += not self.status.done() or self.status.result() != 200
        visitor.timings.seconds["opening a stream"].append(time.perf_counter() - start)

    def data_received(self, data: bytes) -> None:
        if not self.status.done():
            self.status.set_result(int(data.split()[1]))
        whole, end, self.unread = (self.unread + data).rpartition(b"\n\n")
        for name, spread in EVENT.findall(whole + end):
            self.hear(name.decode(), float(spread or 0))

    def close(self) -> None:
        self.transport.close()
