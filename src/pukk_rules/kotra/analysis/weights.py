"""What each trait adds to the log of an ending's odds. tests/benchmarks/kotra_fit.py finds them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Weights(NamedTuple):
    """Each ending is weighed against my bearing off, and a pattern against its owner's."""

    my_jan: Sequence[float]
    their_jan: Sequence[float]
    their_race: Sequence[float]
    their_race_without_jan: Sequence[float]
    patterns: Mapping[str, Sequence[float]]


# The rows are in the order of `Traits`, and the columns in that of `Weights`.
_BY_TRAIT = {
    "base": (-10.7430, -12.3182, 0.4691, 0.2924),
    "my pips": (-0.1923, 0.2389, 0.0180, 0.0231),
    "my pips_root": (0.8417, 0.2752, 0.2004, 0.0447),
    "my men_off": (-0.4150, -1.1168, -0.7018, -0.6693),
    "my dead": (0.0574, -0.1672, 0.1072, 0.2069),
    "my at_start": (0.0662, -0.3515, 0.2004, 0.1667),
    "my in_first_half": (-0.0944, -0.1757, -0.1644, -0.0972),
    "my own_entry": (0.0666, -0.1903, -0.0198, 0.0152),
    "my near_jan": (-0.7295, 1.3217, 0.6189, 1.6213),
    "my free_dice": (0.0279, -0.0570, -0.0426, -0.0751),
    "my blocks": (0.1575, -1.2382, -0.7771, -0.4658),
    "my entry_closed": (-0.1590, -0.5567, -0.2440, -0.2195),
    "my entry_closed_squared": (-0.0429, -0.0498, 0.0013, 0.0210),
    "my pairs": (0.3267, -0.1900, -0.1681, -0.3178),
    "my hunters": (-0.0053, -0.1556, -0.0817, -0.1083),
    "my reserves": (-0.0025, -0.1221, -0.1259, -0.0146),
    "my kill": (-0.5680, -0.0052, -0.0961, 0.1181),
    "my kill_pips": (0.0053, -0.0141, -0.0207, -0.0266),
    "my kill_late": (0.4738, 0.1971, 0.3183, 0.3540),
    "my targets": (0.0203, 0.0081, 0.0034, -0.0254),
    "my jan_threat": (1.1042, -0.6133, -0.0030, -1.2378),
    "their pips": (0.2065, -0.2286, 0.0048, 0.0214),
    "their pips_root": (-0.0303, 0.6939, -0.2540, -0.1162),
    "their men_off": (-0.4222, 0.3471, 0.7753, 0.7275),
    "their dead": (-0.2239, 0.0557, -0.0383, -0.0947),
    "their at_start": (-0.4840, -0.1383, -0.2052, -0.1868),
    "their in_first_half": (0.0343, 0.0917, 0.1574, 0.0767),
    "their own_entry": (-0.1730, 0.1354, 0.0590, 0.0582),
    "their near_jan": (0.4058, -1.3867, -1.1306, -2.1222),
    "their free_dice": (-0.0231, 0.0897, 0.0478, 0.1084),
    "their blocks": (-0.4142, 0.9683, 0.7954, 0.4461),
    "their entry_closed": (-0.1960, 0.1016, 0.2119, 0.1768),
    "their entry_closed_squared": (-0.0642, -0.0349, 0.0026, -0.0159),
    "their pairs": (0.0207, 0.4140, 0.1179, 0.2868),
    "their hunters": (-0.0902, 0.0827, 0.0991, 0.1422),
    "their reserves": (0.0320, 0.1037, 0.1331, 0.0050),
    "their kill": (0.1218, -0.7600, -0.1415, -0.3811),
    "their kill_pips": (-0.0041, 0.0081, 0.0209, 0.0370),
    "their kill_late": (0.0973, 0.9458, -0.0633, -0.2023),
    "their targets": (-0.0146, 0.0675, 0.0360, 0.0811),
    "their jan_threat": (-0.6889, 1.3515, 0.3169, 1.5872),
}
# The columns are those of a `Prospect`.
_BY_PATTERN = {
    "meistari": (0.4538, -0.2845, -2.6330, 0.4538, 1.1075),
    "stutti_mukur": (-1.4719, -0.0216, -1.3530, 0.1464, 0.5752),
    "langi_mukur": (-4.1410, -0.4059, -0.8211, 0.2864, 2.1377),
    "langi_hryggur": (0.1882, -0.6769, -0.3698, 0.3265, -0.0710),
}
_COLUMNS = tuple(zip(*_BY_TRAIT.values(), strict=True))
WEIGHTS = Weights(_COLUMNS[0], _COLUMNS[1], _COLUMNS[2], _COLUMNS[3], _BY_PATTERN)
