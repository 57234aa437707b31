"""Chance that depends on a seed alone, on every machine and in every version of Python."""

import os
import re
from hashlib import sha512
from operator import index
from typing import SupportsIndex

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text

LONGEST_SEED = 1000
_SEED_BOUND = 10**LONGEST_SEED


def draw(*labels: object) -> int:
    """A 512-bit number: the SHA-512 of the labels, joined with colons."""
    return int.from_bytes(sha512(":".join(map(str, labels)).encode()).digest())


def seed_or_new(seed: SupportsIndex | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(16))
    if type(seed) is bool or not isinstance(seed, SupportsIndex) or abs(index(seed)) >= _SEED_BOUND:
        raise InvalidValue(Text("problem.bad-number.seed", most=LONGEST_SEED))
    return index(seed)


def read_seed(word: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{LONGEST_SEED}}}", word.strip()):
        raise InvalidValue(Text("problem.bad-number.seed", most=LONGEST_SEED))
    return int(word)
