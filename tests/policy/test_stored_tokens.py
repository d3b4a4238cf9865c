from hypothesis import given
from hypothesis import strategies as st

from policy import canonical
from policy.access import Access, Clause
from policy.contribution import Contribution, Form, Link
from policy.stored_tokens import tokens_in
from tests.support.rules import KEYRING

# Bytes that open a pseudonym or a link, so that a false start could hide a true one.
TOKENS = st.lists(st.sampled_from(b"\xd8\x01\xc4\xc5\xc6\x10\n"), min_size=16, max_size=16).map(bytes)
FORM = Form(("value",), ("USES",), Clause("policy", "deferred"))


@given(st.lists(TOKENS, min_size=6, max_size=6), st.sampled_from([0, 300, 70_000]), st.binary(max_size=20))
def test_no_token_of_a_row_escapes_the_search_that_does_not_decode_it(tokens, padding, noise):
    own, nested, target, origin, on_link, principal = tokens
    link = Link("USES", target, origin).with_properties({"note": "x" * padding, "by": canonical.pseudonym(on_link)})
    access = Access.of([Clause("record", "listed", group_ids=(principal.hex(),))])
    record = Contribution("Part", access, {"value": [noise, {"a": canonical.pseudonym(nested)}]}, frozenset([link]))
    row = record.row(own, FORM, KEYRING.signer("version"))
    assert set(tokens[1:]) <= set(tokens_in(row.body, row.acl))
