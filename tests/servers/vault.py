"""A real Vault on loopback, over TLS from a throw-away CA."""

import json
import os
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from connectors.certificates import DevAuthority
from tests.servers.processes import free_port, installed, running

POLICY = Path(__file__).parents[2] / "deploy/vault-policy.hcl"


class Vault:
    """Administers the server. What it hands to the gateway holds only the policy in deploy/."""

    def __init__(self, address, ca_file):
        self.address = address
        self.ca_file = ca_file
        self.root_token = self.unseal_key = None
        self.http = httpx.Client(
            base_url=f"{address}/v1/", verify=ssl.create_default_context(cafile=ca_file), trust_env=False, timeout=60
        )

    def call(self, method, path, **body):
        response = self.http.request(method, path, json=body or None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def put(self, path, secret):
        """Stores an object as a secret's fields, or text as its `value`, and returns the reference."""
        secret = secret.decode() if isinstance(secret, bytes) else secret
        self.call("POST", f"secret/data/{path}", data={"value": secret} if isinstance(secret, str) else secret)
        return f"vault://{path}"

    def token(self, **options):
        return self.call("POST", "auth/token/create", **{"policies": ["graphwarden"], **options})["auth"][
            "client_token"
        ]

    def environ(self, **overrides):
        """Reads external/* and graphwarden/root-key. For more, pass VAULT_TOKEN=vault.root_token. None unsets."""
        environ = {"VAULT_ADDR": self.address, "VAULT_CACERT": str(self.ca_file), "VAULT_TOKEN": self.token()}
        return {name: value for name, value in (environ | overrides).items() if value is not None}

    def cli(self, *arguments):
        """Runs the `vault` command as an administrator would."""
        environ = self.environ(VAULT_TOKEN=self.root_token, HOME=str(self.ca_file.parent), PATH=os.environ["PATH"])
        subprocess.run([installed("vault"), *arguments], env=environ, check=True, capture_output=True)

    @contextmanager
    def sealed(self):
        self.call("POST", "sys/seal")
        try:
            yield
        finally:
            self.call("POST", "sys/unseal", key=self.unseal_key)
            self._await_secrets()

    def is_listening(self):
        try:
            return self.http.get("sys/seal-status").is_success
        except httpx.TransportError:
            return False

    def initialise(self):
        keys = self.call("POST", "sys/init", secret_shares=1, secret_threshold=1)
        self.root_token, (self.unseal_key,) = keys["root_token"], keys["keys"]
        self.http.headers["X-Vault-Token"] = self.root_token
        self.call("POST", "sys/unseal", key=self.unseal_key)
        self.call("PUT", "sys/policies/acl/graphwarden", policy=POLICY.read_text())
        self.call("POST", "sys/mounts/secret", type="kv", options={"version": "2"})
        self._await_secrets()

    def _await_secrets(self):
        """A KV v2 mount refuses requests for a moment after it starts."""
        deadline = time.monotonic() + 60
        while not self.http.get("secret/config").is_success:
            assert time.monotonic() < deadline, "The KV mount did not start."
            time.sleep(0.05)


@contextmanager
def running_vault():
    """Yields an unsealed `Vault` with an empty KV v2 mount at secret/."""
    program = installed("vault")
    with tempfile.TemporaryDirectory(prefix="graphwarden-vault-") as name:
        folder, port = Path(name), free_port()
        _configure(folder, port)
        vault = Vault(f"https://127.0.0.1:{port}", folder / "ca.pem")
        with vault.http, running([program, "server", "-config=vault.json"], folder, vault.is_listening):
            vault.initialise()
            yield vault


def _configure(folder, port):
    authority = DevAuthority.create()
    pair = authority.server("127.0.0.1")
    listener = {"address": f"127.0.0.1:{port}", "tls_cert_file": "cert.pem", "tls_key_file": "key.pem"}
    config = {"storage": {"inmem": {}}, "listener": [{"tcp": listener}], "disable_mlock": True}
    (folder / "ca.pem").write_bytes(authority.ca_pem)
    (folder / "cert.pem").write_bytes(pair.cert_pem)
    (folder / "key.pem").write_bytes(pair.key_pem)
    (folder / "vault.json").write_text(json.dumps(config))
