import json

import pytest

from pukk_rules.web import bridge


class Refused(Exception):
    """Its one argument is the list of problems."""


@pytest.fixture(scope="session")
def call():
    """Call the bridge as the browser does."""

    def call(name, /, lang="en", **arguments):
        result = json.loads(bridge.call(name, json.dumps(arguments | {"lang": lang})))
        if "problems" in result:
            raise Refused(result["problems"])
        return result["value"]

    return call


@pytest.fixture(scope="session")
def refusal(call):
    def refusal(name, /, **arguments):
        with pytest.raises(Refused) as caught:
            call(name, **arguments)
        return caught.value.args[0]

    return refusal
