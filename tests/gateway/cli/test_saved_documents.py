"""An approval stands however an editor saves the documents behind it."""

import pytest

from tests.support.parts import SDL, policy

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "no final line end": lambda text: text.rstrip().encode(),
    "trailing space": lambda text: (text.replace("\n", "  \n") + "\n \n").encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_saving_every_document_again_is_no_drift(plant, saved):
    home = plant.home
    discovery = {"enabled": False, "sdl_ref": home.secret("schema.graphql", f"# Pièces{SDL}".encode())}
    auth = {"profile_format": "graphql-auth/v1", "headers": {"X-Tenant-Id": "plant"}}
    plant.approve(
        policy(discovery=discovery),
        auth_profile_ref=home.secret("auth.json", auth),
        tls_profile_ref=home.secret("tls.json", {"ca_bundle_ref": home.secret("ca.pem", plant.server.ca_pem)}),
        variables_ref=home.secret("variables.json", {"site": "north"}),
    )
    for file in (home.path / "config.json", *(home.path / "secrets").iterdir()):
        file.write_bytes(saved(file.read_text("utf-8").replace('", "', '",\n"')))
    assert plant.ingest()["created"] == 3
