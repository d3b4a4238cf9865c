import pytest

from policy.errors import Refusal
from policy.identity import Identities, key_text
from policy.keys import Keyring
from tests.support.rules import KEYRING, ROOT_KEY


def test_only_the_same_tenant_source_kind_and_key_give_the_same_identity():
    entities = [
        ("plant", "parts", "Part", ["7"]),
        ("mill", "parts", "Part", ["7"]),
        ("plantp", "arts", "Part", ["7"]),
        ("plant", "parts", "Tool", ["7"]),
        ("plant", "parts", "Par", ["t7"]),
        ("plant", "parts", "Part", ["07"]),
        ("plant", "parts", "Part", ["0", "7"]),
        ("plant", "parts", "Part", ["7", "0"]),
        ("plant", "parts", "Part", ["7\ud800"]),
    ]
    found = {Identities(KEYRING, tenant, source).of_composite(kind, key) for tenant, source, kind, key in entities * 2}
    assert len(found) == len(entities) and {len(identity) for identity in found} == {16}


def test_what_can_be_a_key():
    assert [key_text(value) for value in (7, 7.0, "7", 0, 7.5, 2**64)] == ["7", "7", "7", "0", "7.5", str(2**64)]
    assert {key_text(value) for value in (None, "", True, [7], {"id": 7})} == {None}


def test_wrapping_the_data_key_under_another_root_changes_no_token():
    other_root = b"x" * 32
    rewrapped = Keyring.unwrap(other_root, KEYRING.wrap(other_root))
    assert rewrapped.signer("identity").token("7") == KEYRING.signer("identity").token("7")
    assert rewrapped.unseal(KEYRING.seal("cursor")) == "cursor"


def test_a_short_root_key_is_refused():
    with pytest.raises(Refusal, match="invalid_config"):
        Keyring.first(ROOT_KEY[:31] + b"\n")
