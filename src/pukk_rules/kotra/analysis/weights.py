"""What each trait adds to the log of an ending's odds. tests/benchmarks/kotra_fit.py finds them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Weights(NamedTuple):
    """Each ending is weighed against my bearing off, and a pattern against its owner's."""

    my_jan: Sequence[float]
    their_race: Sequence[float]
    their_jan: Sequence[float]
    patterns: Mapping[str, Sequence[float]]


# The rows are in the order of `Traits`, and the columns in that of `Weights`.
_BY_TRAIT = {
    "base": (-10.3885, 0.3469, -12.0667),
    "my pips": (-0.1049, 0.0120, 0.2012),
    "my pips_root": (0.7123, 0.2784, 0.3642),
    "my men_off": (-0.0601, -0.8435, -1.0677),
    "my dead": (0.0322, 0.1505, -0.0760),
    "my at_start": (0.0346, 0.2711, -0.2827),
    "my in_first_half": (-0.1048, -0.1795, -0.1401),
    "my own_entry": (0.0158, -0.0101, -0.1558),
    "my near_jan": (-0.0716, 0.6731, 1.6255),
    "my free_dice": (0.0395, -0.0405, -0.0540),
    "my blocks": (0.1758, -0.9860, -0.9561),
    "my entry_closed": (-0.1960, -0.2696, -1.1420),
    "my entry_closed_squared": (-0.0438, 0.0797, 0.2519),
    "my pairs": (0.3632, -0.0800, -0.3507),
    "my hunters": (-0.0243, -0.0961, -0.1383),
    "my reserves": (-0.0421, -0.1333, -0.1508),
    "my kill": (-0.5713, -0.1351, -0.0454),
    "my kill_pips": (0.0064, -0.0214, -0.0125),
    "my kill_late": (0.3947, 0.3471, 0.1996),
    "my targets": (0.0391, 0.0292, 0.0295),
    "my jan_threat": (1.1208, -0.2962, -0.9271),
    "their pips": (0.1679, 0.0069, -0.1337),
    "their pips_root": (-0.0318, -0.3099, 0.4846),
    "their men_off": (-0.3229, 0.9598, 0.8855),
    "their dead": (-0.1700, -0.0827, -0.0258),
    "their at_start": (-0.4717, -0.2784, -0.2400),
    "their in_first_half": (0.0917, 0.1684, 0.0951),
    "their own_entry": (-0.1439, 0.0465, 0.0779),
    "their near_jan": (0.6800, -1.1465, -0.7411),
    "their free_dice": (-0.0184, 0.0381, 0.0830),
    "their blocks": (0.0810, 0.9872, 1.1916),
    "their entry_closed": (-0.7052, 0.2250, 0.0903),
    "their entry_closed_squared": (0.1507, -0.0762, -0.1207),
    "their pairs": (-0.2176, 0.0477, 0.3723),
    "their hunters": (-0.0673, 0.1067, 0.0793),
    "their reserves": (0.0083, 0.1489, 0.0812),
    "their kill": (0.0562, -0.0918, -0.6943),
    "their kill_pips": (0.0012, 0.0149, -0.0073),
    "their kill_late": (-0.0006, 0.0991, 1.2946),
    "their targets": (-0.0128, 0.0257, 0.0669),
    "their jan_threat": (-0.4502, 0.3578, 1.3893),
}
# The columns are those of a `Prospect`.
_BY_PATTERN = {
    "meistari": (0.6304, -0.2423, -2.3445, 0.6304, 1.2527),
    "stutti_mukur": (-0.5869, -0.3417, -1.7824, -0.4709, 1.3505),
    "langi_mukur": (-0.6499, -0.2076, -1.4481, -0.2540, 0.2948),
    "langi_hryggur": (-0.4004, -0.4310, -0.5107, -0.3104, -0.4604),
}
_my_jan, _their_race, _their_jan = zip(*_BY_TRAIT.values(), strict=True)
WEIGHTS = Weights(_my_jan, _their_race, _their_jan, _BY_PATTERN)
