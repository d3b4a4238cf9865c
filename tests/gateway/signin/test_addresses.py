import pytest

from gateway.signin import addresses
from policy.errors import Code, Refusal
from tests.support.home import Home


def test_a_public_url_that_cannot_be_read_is_asked_for_again_only_in_the_next_minute(tmp_path, monkeypatch):
    home = Home(tmp_path)
    home.configure({"GRAPHWARDEN_PUBLIC_URL_REF": home.secret("address", b"no address")})
    with home.gateway() as gateway, monkeypatch.context() as patch:
        patch.setattr(addresses.time, "monotonic", lambda: 60)
        for _ in range(2):
            with pytest.raises(Refusal) as refused:
                addresses.recent_public_url(gateway)
            assert refused.value.code is Code.INVALID_CONFIG
            home.secret("address", b"https://gateway.example")
        patch.setattr(addresses.time, "monotonic", lambda: 120)
        assert addresses.recent_public_url(gateway) == "https://gateway.example"
