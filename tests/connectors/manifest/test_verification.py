import json
import py_compile
import re
from importlib.machinery import EXTENSION_SUFFIXES

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, x25519
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from connectors.manifest.closure import closure
from connectors.manifest.document import signed_manifest
from connectors.manifest.keys import private_pem, public_pem
from connectors.manifest.verification import verify
from policy.errors import Refusal
from tests.support.release import Release

KEY, OTHER_KEY = Ed25519PrivateKey.generate(), Ed25519PrivateKey.generate()


class Signed(Release):
    def __init__(self, folder):
        super().__init__(folder)
        self.pins = closure(self.installation())
        self.manifest = signed_manifest(self.pins, KEY)

    def fault(self, manifest=None, key=None):
        try:
            verify(self.manifest if manifest is None else manifest, key or public_pem(KEY), self.installation())
        except Refusal as refusal:
            return refusal.message
        return None


@pytest.fixture
def signed(tmp_path):
    return Signed(tmp_path)


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    return Signed(tmp_path_factory.mktemp("untouched"))


def test_editing_or_deleting_any_pinned_module_is_found(signed):
    """Ten at a time, which is as many as a message names."""
    modules = sorted(signed.pins)
    for some in (modules[start : start + 10] for start in range(0, len(modules), 10)):
        sources = {file: file.read_bytes() for file in map(signed.file, some)}
        for file, source in sources.items():
            file.write_bytes(source + b"\n")
        assert f": {', '.join(f'{module} has changed' for module in some)}." in signed.fault()
        for file in sources:
            file.unlink()
        assert f": {', '.join(f'{module} is missing or unreadable' for module in some)}." in signed.fault()
        for file, source in sources.items():
            file.write_bytes(source)
    assert signed.fault() is None


@pytest.mark.parametrize(
    ("file", "module"),
    [
        ("policy/keys/__init__.py", "policy.keys"),
        ("policy/keys/__init__.pyc", "policy.keys"),
        ("policy/keys/__init__.so", "policy.keys"),
        ("policy/keys.so", "policy.keys"),
        pytest.param(f"policy/keys{EXTENSION_SUFFIXES[0]}", "policy.keys", id="tagged"),
        ("policy/guard/__init__.abi3.so", "policy.guard.__init__"),
        ("policy/__init__.so", "policy.__init__"),
    ],
)
def test_a_file_that_python_would_load_in_place_of_a_pinned_one_is_found(signed, file, module):
    (signed.path / file).parent.mkdir(exist_ok=True)
    (signed.path / file).touch()
    assert f"{module} is shadowed" in signed.fault()


@pytest.mark.parametrize("module", ["gateway.store.migrations.versions.9999_more", "connectors.sources.graphs.more"])
def test_a_new_module_where_modules_are_loaded_by_name_is_found(signed, module):
    signed.file(module).touch()
    assert f"{module} is not in the manifest" in signed.fault()


def test_what_the_ingest_action_cannot_load_may_change(signed):
    signed.edit("gateway.cli.text")
    for file in ("policy/keys/__pycache__/old.pyc", "policy/keys.py~", "policy/keys.pyc", "connectors/sources/.#a.py"):
        (signed.path / file).parent.mkdir(parents=True, exist_ok=True)
        (signed.path / file).touch()
    assert signed.fault() is None


@pytest.mark.parametrize("mode", py_compile.PycInvalidationMode, ids=lambda mode: mode.name)
def test_bytecode_of_other_source_is_a_fault_only_if_python_would_run_it(signed, mode):
    source = (file := signed.file("policy.keys")).read_bytes()
    py_compile.compile(file, invalidation_mode=mode)
    assert signed.fault() is None
    signed.edit("policy.keys")
    py_compile.compile(file, invalidation_mode=mode)
    file.write_bytes(source)
    assert ("policy.keys has stale bytecode" in (signed.fault() or "")) == (mode.name == "UNCHECKED_HASH")


def test_a_manifest_holds_module_names_and_hashes_and_is_the_same_wherever_it_is_made(untouched, signed):
    document = json.loads(untouched.manifest)
    assert list(document) == ["format", "modules", "signature"]
    assert all(re.fullmatch(r"[\w.]+ [0-9a-f]{64}", " ".join(pin)) for pin in document["modules"].items())
    assert untouched.manifest == signed.manifest


def test_the_signature_covers_everything_and_no_manifest_brings_its_own_key(untouched):
    document = json.loads(untouched.manifest)
    by_another = json.loads(signed_manifest(untouched.pins, OTHER_KEY))
    for changed in (
        document | {"modules": {}},
        document | {"modules": document["modules"] | {"policy.keys": "0" * 64}},
        document | {"signature": ""},
        document | {"remark": "added"},
        by_another,
        by_another | {"public_key": public_pem(OTHER_KEY).decode()},
    ):
        assert "signed with another key, or was changed" in untouched.fault(json.dumps(changed).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_manifest_and_a_key_survive_an_editor(untouched, encoding):
    saved = json.dumps(dict(reversed(json.loads(untouched.manifest).items())), indent="\t").replace("\n", "\r\n")
    key = b"\xef\xbb\xbf" + public_pem(KEY).replace(b"\n", b" \r\n  ")
    assert untouched.fault(saved.encode(encoding), key) is None


@pytest.mark.parametrize(
    "manifest",
    [b"", b"\xff", b"[]", b"{}", b"[" * 100_000, '{"format":"graphwarden-manifest/v1","modules":{},"signature":"é"}'],
    ids=["empty", "bytes", "list", "object", "deep", "signature"],
)
def test_what_is_no_manifest_is_named(untouched, manifest):
    assert "is not a JSON document in the format" in untouched.fault(manifest)


def test_what_is_no_ed25519_public_key_is_named(untouched):
    for other in (ec.generate_private_key(ec.SECP256R1()), x25519.X25519PrivateKey.generate()):
        assert "is not an Ed25519 public key" in untouched.fault(key=public_pem(other))
    assert "is a private key" in untouched.fault(key=private_pem(KEY))
