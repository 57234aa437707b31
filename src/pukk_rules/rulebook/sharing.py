"""A variant as a short code for a link: a version digit, and then its text, packed."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from pukk_rules.core.errors import expect
from pukk_rules.core.names import as_seen
from pukk_rules.core.text import Text
from pukk_rules.reading.disk import VARIANT_BYTES, StrPath, as_text, check_size, refusal
from pukk_rules.rulebook.loading import as_variant, parse_variant
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulebook.writer import Writer, shipped_base

# What the packer is primed with. It is part of version 1, so not a letter of it may change.
_PRIMER = (
    b"kotra start: points: wins: source: title: author: year: states: with_players: description: "
    b"replaces: [text: direction: anticlockwise ending: table: left_on_board: when_broke: "
    b"drops_out loan: rotation: winner packets: deal: bisefi_buys: trump: stakes: dressing: "
    b"dealer fields: [ace, king, queen, jack, ten, pamfill] board: dressed_by: everyone won_by: "
    b"sixes_threshold: most_wins needs_set: best_set_only: max_laps: pukk: who_leads: "
    b"must_follow: next_card_free: true\nhouse_rules:\n  - \ndeck:\n  remove: [2, 3, 4, 5, 7]\n"
    b"chips:\n  start: \nplay:\n  slip_under: false\nplayers: name: \nextends: reykjalundur ester\n"
)
_CODE = re.compile("[A-Za-z0-9_-]+")


def share_code(variant: Variant | StrPath) -> str:
    """A code of letters, digits, `-` and `_`, from which `parse_share_code` gets an equal one."""
    variant = as_variant(variant)
    text = Writer(variant, "en", shipped_base(variant)).text().encode()
    check_size(len(text), VARIANT_BYTES, None)
    packer = zlib.compressobj(9, zdict=_PRIMER)
    return "1" + urlsafe_b64encode(packer.compress(text) + packer.flush()).decode().rstrip("=")


def parse_share_code(code: str) -> Variant:
    """The variant in a code, whatever a chat has put into or around it.

    Raises `InvalidFile` if the code is damaged or too new.
    """
    expect(code, str, "code")
    check_size(len(code), 4 * VARIANT_BYTES, None)
    found = _CODE.search("".join(as_seen(unquote(code)).split()))
    code, unpacker = found[0] if found else "", zlib.decompressobj(zdict=_PRIMER)
    if re.fullmatch(r"[2-9][\w-]+", code):
        raise refusal(Text("problem.newer-format", given=code[0], known=1), None)
    filler = "A" * (-len(code[1:]) % 4)  # the packed text marks its own end
    try:
        text = unpacker.decompress(urlsafe_b64decode(code[1:] + filler), VARIANT_BYTES + 1)
    except zlib.error:
        text = b""
    check_size(len(text), VARIANT_BYTES, None)
    if not (code.startswith("1") and unpacker.eof):
        raise refusal(Text("problem.bad-code"), None)
    return parse_variant(as_text(text, "", VARIANT_BYTES))
