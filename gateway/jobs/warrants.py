"""On whose authority a job runs, long after the request that queued it."""

from msgspec import msgpack
from msgspec.structs import replace

from gateway.callers import Caller
from gateway.instance import Gateway
from gateway.signin.bearers import require_token
from policy.access import Reader


def warrant_of(caller: Caller) -> bytes:
    """What a queued job keeps of whoever asked for it. It holds no secret, and opens no record."""
    return msgpack.encode(replace(caller, reader=Reader(), local_readers=()))


def caller_of(gateway: Gateway, warrant: bytes) -> Caller:
    """Refused if the token behind it has been revoked or has expired."""
    caller = msgpack.decode(warrant, type=Caller)
    if caller.token_id:
        with gateway.database.read() as store:
            require_token(store, caller.name, caller.token_id)
    return caller
