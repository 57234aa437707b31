import pytest
import yaml

from helpers import DATA


@pytest.mark.parametrize("path", sorted((DATA / "records").glob("*.yaml")), ids=lambda p: p.stem)
def test_a_record_gives_the_result_that_is_stored_with_it(run, path):
    expected = yaml.safe_load(path.read_text("utf-8"))["_expect"]
    result = run("replay", path, "--json")
    if fault := expected.get("fault"):
        assert (result.code, result.json["legal"]) == (1, False)
        assert fault.items() <= result.json["fault"].items()
    else:
        assert (result.code, result.json["finished"], result.json["fault"]) == (0, True, None)
        assert expected.items() <= result.json.items()
