import json

import pytest

from tests.servers.vault import running_vault
from tests.support.home import Home
from tests.support.parts import Plant, counts, operation, part, parts_server, policy_of

CONFIG = """{
  "EXTERNAL_GRAPH_CONNECTORS": [
    {
      "name": "external-catalog",
      "source_alias": "domain-knowledge",
      "backend": "graphql",
      "connection_profile_ref": "vault://external/catalog-connection",
      "mapping_policy_ref": "vault://external/catalog-mapping",
      "auth_profile_ref": "vault://external/catalog-auth",
      "tls_profile_ref": "vault://external/catalog-tls",
      "variables_ref": "vault://external/catalog-variables",
      "ingest_operation": "entity_document",
      "discovery_max_types": 200,
      "discovery_max_depth": 6,
      "ingest_max_records": 1000,
      "require_approval": true,
      "schema_drift_policy": "fail_closed"
    }
  ]
}"""
NAME = "external-catalog"


def auth(token):
    return {"profile_format": "graphql-auth/v1", "headers": {"Authorization": f"Bearer {token}"}}


@pytest.mark.servers
def test_a_declaration_of_vault_references_works_with_a_real_vault_and_a_private_ca(tmp_path):
    parts = [part(number) for number in range(3)]
    document = policy_of(entity_document=operation()) | {"discovery": {"allow_introspection": True}}
    with running_vault() as vault, parts_server(parts, token="first-token") as server:
        vault.put("external/catalog-connection", {"profile_format": "graphql-connection/v1", "endpoint": server.url})
        vault.put("external/catalog-mapping", document)
        vault.put("external/catalog-auth", auth("first-token"))
        vault.put(
            "external/catalog-tls", {"system_trust": False, "ca_bundle_ref": vault.put("external/ca", server.ca_pem)}
        )
        vault.put("external/catalog-variables", {"operations": {"entity_document": {"site": "far-north"}}})
        environ = vault.environ(GRAPHWARDEN_ROOT_KEY_REF=vault.put("graphwarden/root-key", "k" * 64))
        home = Home(tmp_path, **environ)
        (home.path / "config.json").write_text(CONFIG)
        plant = Plant(home, server, parts)

        assert home.refusal("ingest", NAME) == "not_approved"
        home.approve(NAME)
        assert home.ok("doctor", NAME)["ready"]
        assert counts(home.ingest(NAME)) == {"created": 3}
        assert plant.edges() == [("Valve 1", "USES", "Valve 0"), ("Valve 2", "USES", "Valve 1")]
        assert plant.nodes()["Valve 0"]["source_system"] == "domain-knowledge"
        assert plant.reads()[0].variables["site"] == "far-north"

        server.token = "second-token"
        vault.put("external/catalog-auth", auth("second-token"))
        vault.put("external/catalog-mapping", json.dumps(document, indent=2))
        assert counts(home.ingest(NAME)) == {"unchanged": 3}
        with vault.sealed():
            assert home.refusal("ingest", NAME) == "secret_unavailable"
        vault.put("external/catalog-variables", {"operations": {"entity_document": {"site": "south"}}})
        assert home.refusal("ingest", NAME) == "mapping_drift"

    kept = home.stored_bytes() + "".join(home.printed).encode()
    secrets = (environ["VAULT_TOKEN"], "k" * 64, "first-token", "127.0.0.1", "external/catalog", "far-north")
    assert [secret for secret in secrets if secret.encode() in kept] == []
    assert {file.stem for file in (home.path / "secrets").iterdir()} == {"manifest"}
