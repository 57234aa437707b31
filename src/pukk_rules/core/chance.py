"""Chance that depends on a seed alone, on every machine and in every version of Python."""

import os
from hashlib import sha512

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.rulebook.values import LONGEST_SEED

_SEED_BOUND = 10**LONGEST_SEED


def draw(*labels: object) -> int:
    """A 512-bit number: the SHA-512 of the labels, joined with colons."""
    return int.from_bytes(sha512(":".join(map(str, labels)).encode()).digest())


def seed_or_new(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(16))
    if type(seed) is not int or abs(seed) >= _SEED_BOUND:
        raise InvalidValue(Text("problem.bad-number.seed", most=LONGEST_SEED))
    return seed
