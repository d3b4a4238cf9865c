import logging
import traceback

import pytest

from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from policy.errors import Code, Refusal
from tests.servers.vault import running_vault


@pytest.fixture(scope="session")
def vault():
    with running_vault() as server:
        yield server


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "secrets").mkdir()
    return tmp_path / "secrets"


@pytest.fixture
def resolver(folder):
    return lambda environ=(), **settings: Resolver(folder, dict(environ), VaultSettings(**settings))


@pytest.fixture
def cause(caplog, tmp_path):
    """Why a reference is unavailable. Neither that nor a library's log may hold a marker, an address or a path."""
    caplog.set_level(logging.DEBUG)

    def refused(resolver, reference):
        caplog.clear()
        with pytest.raises(Refusal) as caught:
            resolver.raw(reference, "`auth_profile_ref`")
        refusal = caught.value
        shown = "".join(traceback.format_exception(refusal, limit=0)) + refusal.hint + caplog.text
        assert refusal.code is Code.SECRET_UNAVAILABLE
        assert "`auth_profile_ref`" in refusal.message
        assert not [word for word in ("marker", "127.0.0.1", "hvs.", str(tmp_path).lower()) if word in shown.lower()]
        return refusal.message

    return refused
