import asyncio

import pytest

from gateway.rest.corking import Corked

HEAD = b"HTTP/1.1 200 OK\r\n\r\n"


class Wire(list):
    write = list.append

    def close(self):
        self.append(None)

    abort = close

    def is_closing(self):
        return None in self


@pytest.mark.parametrize(
    ("then", "sent"),
    [
        (lambda corked: (corked.write(b"a"), corked.write(b"b")), [HEAD + b"a", b"b"]),
        (
            lambda corked: (corked.write(b"HTTP/ is text"), corked.write(b"HTTP/2")),
            [HEAD + b"HTTP/ is text", b"HTTP/2"],
        ),
        (lambda _: None, [HEAD]),
        (Corked.close, [HEAD, None]),
        (Corked.abort, [HEAD, None]),
    ],
    ids=["body", "body like a head", "stream that waits", "close", "abort"],
)
def test_a_head_goes_with_its_body_and_never_waits_for_one(then, sent):
    async def answer():
        corked.write(HEAD)
        then(corked)
        await asyncio.sleep(0)

    corked = Corked(wire := Wire())
    asyncio.run(answer())
    assert wire == sent
