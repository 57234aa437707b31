"""Write the docs' reference tables, after a change to a switch, a variant or a public name."""

import re
from pathlib import Path

import reference

ROOT = Path(__file__).parent.parent
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def generated_files():
    def fill(found):
        lines = getattr(reference, found[2])()
        return found[1] + "".join(f"{line}\n" for line in lines) + found[3]

    for page in sorted((ROOT / "docs").glob("*.md")):
        yield page, GENERATED.sub(fill, page.read_text("utf-8")).encode()


if __name__ == "__main__":
    for path, content in generated_files():
        path.write_bytes(content)
