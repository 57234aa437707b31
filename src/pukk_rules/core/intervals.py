"""Confidence intervals for a rate per round, from independent blocks of rounds."""

from functools import cache
from math import cos, pi, sin, sqrt, tan

from attrs import define, frozen

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text

CONFIDENCE = 0.95


@frozen
class Estimate:
    """A mean per round, with its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval lies on that side of zero, and otherwise 0."""
        return (self.low > 0) - (self.high < 0)


@define
class Rate:
    """Running sums of whole numbers, so that neither order nor rounding can change the result."""

    blocks: int = 0
    rounds: int = 0
    total: int = 0
    rounds_squared: int = 0
    total_squared: int = 0
    product: int = 0

    def add(self, total: int, rounds: int) -> None:
        self.blocks += 1
        self.rounds += rounds
        self.total += total
        self.rounds_squared += rounds * rounds
        self.total_squared += total * total
        self.product += total * rounds

    def estimate(self, compared: int = 1) -> Estimate:
        """The ratio estimator. `compared` widens it for that many looks at once (Bonferroni)."""
        rounds, total = self.rounds, self.total
        # The sum of (block's total - mean * block's rounds)², times rounds² to keep it whole.
        scatter = (
            self.total_squared * rounds**2
            - 2 * self.product * total * rounds
            + self.rounds_squared * total**2
        )
        error = sqrt(scatter * self.blocks / (self.blocks - 1)) / rounds**2
        margin = error * t_critical(1 - (1 - CONFIDENCE) / compared, self.blocks - 1)
        return Estimate(total / rounds, total / rounds - margin, total / rounds + margin)


def require_rounds(rounds: int, most: int) -> None:
    """One round has no spread, and so no interval."""
    if type(rounds) is not int or not 2 <= rounds <= most:
        raise InvalidValue(Text("problem.out-of-range", word=rounds, least=2, most=most))


@cache
def t_critical(confidence: float, freedom: int) -> float:
    """The t within ± which Student's distribution has this much of its mass."""
    low, high = 0.0, pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_mass(angle, freedom) < confidence else (low, angle)
    return sqrt(freedom) * tan(low)


def _t_mass(angle: float, freedom: int) -> float:
    """The closed form for whole degrees of freedom, where t = √freedom · tan(angle)."""
    odd = freedom % 2
    term, series = cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series
