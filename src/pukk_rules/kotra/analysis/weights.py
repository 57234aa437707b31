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
    "base": (-9.3654, 0.4988, -10.0295),
    "my pips": (0.5270, 0.4950, 0.8336),
    "my men_off": (-0.2552, -0.7457, -1.0348),
    "my dead": (0.0204, 0.0280, -0.0148),
    "my at_start": (0.0541, 0.1835, -0.2677),
    "my in_first_half": (-0.1955, -0.1231, -0.1249),
    "my near_jan": (2.0393, -0.5030, 1.0783),
    "my entry_closed": (0.0256, 0.1531, 0.1932),
    "my points_made": (0.1291, -0.4231, -0.9199),
    "my free_dice": (0.0278, -0.0571, -0.0571),
    "my killing_dice": (-0.1635, 0.0786, 0.0097),
    "my pips_to_kill": (0.0335, -0.0344, -0.0311),
    "my long_shots": (0.0329, -0.0301, -0.0138),
    "my targets": (0.0887, -0.0244, 0.0290),
    "my jan_threat": (0.1945, -0.1361, 0.0627),
    "my grip": (-0.1183, -0.1420, -0.2202),
    "my reserves": (-0.0745, -0.2345, -0.3345),
    "their pips": (0.2368, -0.5157, 0.0244),
    "their men_off": (-0.3482, 0.8284, 0.6021),
    "their dead": (-0.0009, 0.0018, 0.0601),
    "their at_start": (-0.3705, -0.1674, -0.1112),
    "their in_first_half": (0.0120, 0.1067, -0.0876),
    "their near_jan": (1.5498, 0.3420, 2.5208),
    "their entry_closed": (0.0451, -0.1484, -0.1245),
    "their points_made": (-0.4053, 0.3916, 0.5428),
    "their free_dice": (-0.0141, 0.0487, 0.0935),
    "their killing_dice": (-0.0883, -0.0489, -0.2084),
    "their pips_to_kill": (0.0095, 0.0433, 0.0796),
    "their long_shots": (0.0116, 0.0463, 0.0877),
    "their targets": (0.0584, 0.0316, 0.1254),
    "their jan_threat": (0.1783, 0.0783, 0.2502),
    "their grip": (-0.0743, 0.1423, 0.0333),
    "their reserves": (-0.0743, 0.2589, 0.1825),
}
# The columns are those of a `Prospect`.
_BY_PATTERN = {
    "meistari": (1.1435, -0.1221, -3.1512, 1.1435, 0.5450),
    "stutti_mukur": (-0.3371, -0.2988, -1.3957, 0.4604, 0.3391),
    "langi_mukur": (0.4267, -0.4923, -1.0785, 0.0006, 0.2653),
    "langi_hryggur": (-0.4550, -0.5638, -0.3309, -0.2533, 0.0736),
}
_my_jan, _their_race, _their_jan = zip(*_BY_TRAIT.values(), strict=True)
WEIGHTS = Weights(_my_jan, _their_race, _their_jan, _BY_PATTERN)
