import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policy.cypher.names import quoted, unquoted
from policy.cypher.tokens import tokens
from policy.errors import Code, Refusal
from tests.support.cypher_guard import require_read

AMBIGUOUS = {
    "escaped quote": r"RETURN 'a\u0027 + 1 + \u0027'",
    "escaped backslash": r"RETURN 'a\u005C', ' + 1 //'",
    "escape behind a backslash": r"RETURN 'a\\u0027'",
    "escaped backtick": r"MATCH (n:`A\u0060) DELETE n //`) RETURN n",
    "escaped line break": r"MATCH (n) RETURN n // \u000a DELETE n",
    "escaped end of comment": r"RETURN 1 /* \u002a/ + 1 /* */",
    "escaped keyword": r"MATCH (n) \u0053ET n.a = 1",
    "keyword in backticks": "MATCH (n) WITH `distinct` * `delete` [n][0] RETURN 1",
    "escaped NUL": r"RETURN '\u0000'",
    "long escape": r"RETURN '\U0001F600'",
    "unknown escape": r"RETURN '\q'",
    "doubled quote": "RETURN 'a''b'",
    "nested comment": "RETURN 1 /* /* */ + 1 // */",
    "comment ending in stars": "RETURN 1 /* **/ + 1 /* */",
    "comment of one star": "RETURN 1 /***/",
    "unclosed comment": "RETURN 1 /* + 1",
    "comment ending in a return": "RETURN 1 // a\r+ 1",
    "SQL comment": "RETURN 1 -- a",
    "NUL": "RETURN 1 /* \0 */ LIMIT 1",
    "surrogate": "RETURN '\ud800'",
    "no-break space": "RETURN\u00a01",
    "other dash": "MATCH (a)\u2010\u2010(b) RETURN a",
    "keyword by case folding": "MATCH (n) RETURN n l\u0131m\u0131t 1",
    "function by case folding": "MATCH (n) RETURN \u212aeys(n)",
    "number running into a word": "MATCH (n) WHERE n.a = 1OR true RETURN n",
    "number ending in a point": "MATCH (n) WHERE n.a = 1. RETURN n",
    "leading zero": "RETURN 010",
    "dollar in a word": "RETURN a$b",
    "dollar quote": "RETURN $$a$$",
    "empty name": "RETURN 1 AS ``",
    "stray bracket": "RETURN 1)",
}


@pytest.mark.parametrize("text", AMBIGUOUS.values(), ids=AMBIGUOUS)
def test_text_that_servers_could_read_differently_is_refused(text):
    with pytest.raises(Refusal) as caught:
        require_read(text)
    assert caught.value.code is Code.QUERY_REJECTED


@pytest.mark.parametrize("name", ["", "a\0b", r"a\u0060b", r"a\\u0060", "\ud800"], ids=ascii)
def test_a_name_that_cannot_be_written_is_refused_by_name(name):
    with pytest.raises(Refusal) as caught:
        quoted(name)
    assert ascii(name) in caught.value.message


@settings(derandomize=True, deadline=None)
@given(st.text("`'\"\\$/*;(): \n%aé", min_size=1))
def test_a_quoted_name_is_one_token_with_that_name(name):
    _, token = tokens(f"RETURN {quoted(name)}")
    assert (token.kind, unquoted(token.text)) == ("name", name)
