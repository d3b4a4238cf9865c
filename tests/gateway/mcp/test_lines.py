"""The limit on a message over stdio."""

import asyncio
import io

import pytest
from mcp import MCPError

from gateway.mcp.lines import MAX_MESSAGE_BYTES, lines_of
from tests.gateway.mcp.agents import over_stdio


def test_a_message_past_the_limit_is_refused_and_the_next_is_answered(site):
    with over_stdio(site.home) as agent:
        with pytest.raises(MCPError, match="8 MiB") as raised:
            agent.call("query_graph", text="p" * MAX_MESSAGE_BYTES)
        assert raised.value.error.data["code"] == "invalid_request"
        assert agent.ok("list_connections")


def read(sent):
    refused = []

    async def refuse(error):
        refused.append(error.id)

    async def lines():
        return [line async for line in lines_of(io.BytesIO(sent), refuse)]

    return asyncio.run(lines()), refused


@pytest.mark.parametrize("end", [b"", b"\n"])
def test_a_message_may_be_as_long_as_the_limit(end):
    assert read(b" " * MAX_MESSAGE_BYTES + end) == ([" " * MAX_MESSAGE_BYTES + end.decode()], [])
    assert read(b" " * (MAX_MESSAGE_BYTES + 1) + end) == ([], [None])


@pytest.mark.parametrize(
    ("message", "its_id"),
    [
        (b'{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"text":"%b","id":1}}', 7),
        (b'{"method":"tools/call","params":{"id":1,"text":"%b"},"jsonrpc":"2.0","id":"a-7"}', "a-7"),
        (b'{"params": {"text": "%b"}, "id": 0, "jsonrpc": "2.0", "method": "tools/call"}\r', 0),
        (b'{"jsonrpc":"2.0","method":"notifications/progress","params":{"text":"%b","id":1}}', None),
    ],
    ids=["id first", "id last", "id between", "no id"],
)
def test_the_refusal_has_the_id_of_its_request(message, its_id):
    assert read(message % (b"p" * 3 * MAX_MESSAGE_BYTES) + b"\n{}\n") == (["{}\n"], [its_id])
