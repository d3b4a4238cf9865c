import shutil
import stat
import subprocess

import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, Encoding, PrivateFormat

from connectors.manifest.keys import private_pem, public_pem
from gateway.cli.main import cli
from tests.support.home import Home

KEY = Ed25519PrivateKey.generate()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path, by_init=True)


@pytest.fixture
def release_machine(tmp_path, monkeypatch):
    """Runs `graphwarden manifest` in a folder that has no home."""
    (folder := tmp_path / "release").mkdir()
    monkeypatch.chdir(folder)

    def run(*arguments, **environ):
        return CliRunner().invoke(cli, ["manifest", *arguments], env={"GRAPHWARDEN_HOME": None, **environ})

    run.folder = folder
    return run


def secrets(home):
    return {path.name: path.read_bytes() for path in (home.path / "secrets").iterdir()}


def test_a_new_home_is_ready_and_both_commands_need_no_arguments(home):
    before = secrets(home)
    modules = home.ok("manifest", "sign")["modules"]
    assert home.ok("manifest", "verify") == {"ready": True, "manifest": "ready", "modules": modules}
    assert secrets(home) == before
    assert stat.S_IMODE((home.path / "secrets/manifest.key").stat().st_mode) == 0o600


@pytest.mark.parametrize("lost", ["manifest.json", "manifest.pub"])
def test_init_leaves_a_lost_file_to_upgrade_which_keeps_the_key(home, lost):
    before = secrets(home)
    (home.path / "secrets" / lost).unlink()
    assert home.ok("init") == {"created": []}
    assert "graphwarden upgrade" in home.run("manifest", "verify").stdout
    assert home.refusal("manifest", "verify") == "manifest_not_ready"
    home.ok("upgrade")
    assert secrets(home) == before


def test_a_gateway_holds_only_what_the_release_machine_gave_it(release_machine, tmp_path):
    for arguments in (
        "keygen --out keys",
        "sign --key keys/manifest.key --output manifest.json",
        "verify --manifest manifest.json --public-key keys/manifest.pub",
    ):
        assert release_machine(*arguments.split()).exit_code == 0
    assert {path.name for path in release_machine.folder.iterdir()} == {"keys", "manifest.json"}
    home = Home(
        tmp_path,
        GRAPHWARDEN_MANIFEST_REF="env://SIGNED",
        GRAPHWARDEN_MANIFEST_PUBLIC_KEY_REF="env://TRUSTED",
        SIGNED=(release_machine.folder / "manifest.json").read_text(),
        TRUSTED=(release_machine.folder / "keys/manifest.pub").read_text(),
    )
    assert home.ok("manifest", "verify")["ready"] and home.ok("upgrade")["current"]
    assert home.refusal("manifest", "sign") == "invalid_request"
    assert list(secrets(home)) == ["root.key"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_key_from_openssl_signs_by_reference(release_machine):
    private = subprocess.check_output(["openssl", "genpkey", "-algorithm", "ed25519"], text=True)
    public = subprocess.check_output(["openssl", "pkey", "-pubout"], input=private, text=True)
    assert release_machine("sign", "--key=env://KEY", "--output=signed", KEY=private).exit_code == 0
    assert release_machine("verify", "--manifest=signed", "--public-key=env://KEY", KEY=public).exit_code == 0


@pytest.mark.parametrize(
    ("pem", "said"),
    [
        (b"", "not an Ed25519 private key"),
        (public_pem(KEY), "not an Ed25519 private key"),
        (private_pem(ec.generate_private_key(ec.SECP256R1())), "not an Ed25519 private key"),
        (KEY.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, BestAvailableEncryption(b"word")), "is encrypted"),
    ],
    ids=["empty", "public", "elliptic", "encrypted"],
)
def test_a_key_that_cannot_sign_is_named(release_machine, pem, said):
    (release_machine.folder / "key").write_bytes(pem)
    done = release_machine("sign", "--key=key", "--output=signed")
    assert done.exit_code == 2 and said in done.stderr
    assert not (release_machine.folder / "signed").exists()


def test_a_key_typed_in_place_of_its_file_is_not_repeated(release_machine):
    done = release_machine("sign", f"--key={private_pem(KEY).decode()}", "--output=signed")
    assert "Cannot read the signing key" in done.stderr and "PRIVATE" not in done.output


def test_a_release_machine_is_asked_where_to_write(release_machine):
    done = release_machine("sign", "--key=env://KEY", KEY=private_pem(KEY).decode())
    assert "--output" in done.stderr and list(release_machine.folder.iterdir()) == []


def test_no_key_and_no_working_manifest_is_overwritten_by_mistake(home, tmp_path):
    before = secrets(home)
    (other := tmp_path / "other.pem").write_bytes(private_pem(KEY))
    assert home.refusal("manifest", "keygen") == "already_exists"
    assert home.refusal("manifest", "sign", "--key", str(other)) == "invalid_request"
    assert home.refusal("manifest", "sign", "--output", str(home.path / "secrets/manifest.key")) == "already_exists"
    assert secrets(home) == before
