"""What the server takes, and how it refuses. docs/hosting.md states these figures."""

from collections import Counter
from http import HTTPStatus
from time import monotonic

from pukk_rules import PukkError, Text

BODY_BYTES = 64 * 1024
MOVE_LETTERS = 200
REQUESTS = 1000, 5  # from one address, in so many seconds
SLOW_REQUESTS = 50, 5  # for a hint, the rules or the record
NEW_TABLES = 120, 3600
TABLES = 1000
ROUNDS = 500
IDLE_DAYS = 30
PHONES_AT_A_SEAT, SPECTATORS = 5, 30
SECONDS_TO_SPEAK = 10  # for a body, or a channel's first message
SECONDS_TO_BE_AWAY = 15


class Refusal(PukkError):
    def __init__(self, status: HTTPStatus, text: Text, retry_after: int | None = None) -> None:
        super().__init__(text)
        self.status, self.retry_after = status, retry_after


class Allowance:
    """So many uses by each address. The counts start afresh together, so none is kept for long."""

    def __init__(self, most: int, seconds: int) -> None:
        self._most, self._seconds = most, seconds
        self._used, self._until = Counter[str](), 0.0

    def spend(self, address: str) -> None:
        if (now := monotonic()) >= self._until:
            self._used, self._until = Counter(), now + self._seconds
        self._used[address] += 1
        if self._used[address] > self._most:
            wait = int(self._until - now) + 1
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, Text("problem.too-fast", n=wait), wait)
