"""What holds a secret or a source's words quotes none of them."""

import pytest

from connectors.auth_tokens import Token
from connectors.http import Response
from connectors.proxies import Proxy
from connectors.sources.graphql.answers import Answer, Fault
from connectors.sources.graphql.pages.paging import Page
from connectors.tls import Material
from policy.variables import Variables


@pytest.mark.parametrize("kind", [Token, Response, Proxy, Answer, Fault, Page, Material, Variables])
def test_only_its_type_is_shown(kind):
    held = kind(*["MARKER"] * len(kind.__struct_fields__))
    assert {repr(held), str(held), f"{held}", repr([held])[1:-1]} == {f"<{kind.__name__}>"}
    assert list(held.__rich_repr__()) == []
