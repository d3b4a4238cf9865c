"""The real loader, tokeniser and forward pass, on a tiny BERT whose weights are set to know two words."""

import json
import pickle  # noqa: TID251
import shutil
from collections import Counter

import numpy as np
import pytest
from safetensors.numpy import save

from connectors import ner
from gateway.actions.models import add_model
from gateway.home import Home
from policy.errors import Code, Refusal
from policy.guard.scanner import Search, scan_column
from tests.support.staff import policy, running_staff

VOCABULARY = ["[UNK]", "[CLS]", "[SEP]", "see", "##y", "zxq", "qxz"]
CONFIG = {
    "model_type": "bert",
    "hidden_act": "gelu",
    "id2label": {"0": "O", "1": "B-PER"},
    "num_attention_heads": 1,
    "num_hidden_layers": 0,
    "max_position_embeddings": 512,
}
WEIGHTS = {
    "bert.embeddings.word_embeddings.weight": [[1, 0]] * 5 + [[0, 1]] * 2,
    "bert.embeddings.position_embeddings.weight": [[0, 0]] * 512,
    "bert.embeddings.token_type_embeddings.weight": [[0, 0]],
    "bert.embeddings.LayerNorm.weight": [1, 1],
    "bert.embeddings.LayerNorm.bias": [0, 0],
    "classifier.weight": [[5, 0], [0, 5]],
    "classifier.bias": [0, 0],
}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer_config.json").write_text("{}")
    (folder / "vocab.txt").write_text("\n".join(VOCABULARY))
    (folder / "model.safetensors").write_bytes(save({name: np.float32(rows) for name, rows in WEIGHTS.items()}))
    return folder


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


def scanned(model, *texts):
    return scan_column(list(texts), Counter(), Search(model=model))


def test_a_model_from_a_folder_finds_names_in_another_process_too(home, folder):
    model = pickle.loads(pickle.dumps(ner.model(home.models, add_model(home, folder))))
    texts = ["see zxqy qxz, see", "", "1.2", "\ud800 qxz"]
    assert scanned(model, *texts) == ["see [name], see", "", "1.2", "\ud800 [name]"]


def test_an_ingest_uses_the_approved_model_and_never_goes_on_without_it(tmp_path, folder):
    with running_staff(tmp_path) as staff:
        staff.tickets[0]["subject"] = "see zxqy and Maria Keller at 12 Elm Street"
        staff.load()
        assert "see zxqy and [name] at [address]" in staff.nodes()

        digest = staff.home.ok("model", "add", "--folder", str(folder))["name_model"]
        staff.home.declare("desk", staff.server, policy(name_model=digest))
        assert staff.home.refusal("ingest", "desk") == "mapping_drift"
        staff.load(policy(name_model=digest))
        assert "see [name] and [name] at [address]" in staff.nodes()

        shutil.rmtree(staff.home.path / "models")
        assert staff.home.refusal("ingest", "desk") == "invalid_config"


def test_a_long_text_is_read_to_its_end(home, folder):
    model, filler = ner.model(home.models, add_model(home, folder)), "see " * 95 + "zxq" + "y" * 30 + " "
    assert scanned(model, filler * 40) == [("see " * 95 + "[name] ") * 40]


def test_other_content_has_another_digest_and_never_runs_under_the_first(home, folder):
    model = ner.model(home.models, add_model(home, folder))
    (model.folder / "vocab.txt").write_text("\n".join(reversed(VOCABULARY)))
    assert add_model(home, model.folder) != model.digest
    with pytest.raises(Refusal, match="no longer has the digest"):
        scanned(model, "see")
    assert add_model(home, folder) == model.digest
    assert scanned(model, "qxz") == ["[name]"]


def test_a_missing_model_or_extra_is_refused(home, monkeypatch):
    with pytest.raises(Refusal, match="not in this home") as refused:
        ner.model(home.models, "sha256:" + "0" * 64)
    assert "model add" in refused.value.hint
    monkeypatch.setattr("connectors.extras.find_spec", lambda _: None)
    with pytest.raises(Refusal, match="not installed") as refused:
        ner.model(home.models, "sha256:" + "0" * 64)
    assert "`ner`" in refused.value.hint


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("vocab.txt", None),
        ("vocab.txt", "see"),
        ("model.safetensors", "cut short"),
        ("config.json", "{"),
        ("config.json", json.dumps(CONFIG | {"model_type": "roberta"})),
        ("config.json", json.dumps(CONFIG | {"id2label": {"0": "O"}})),
        ("config.json", json.dumps(CONFIG | {"num_hidden_layers": 1})),
    ],
    ids=range(7),
)
def test_a_folder_that_cannot_run_is_refused_and_nothing_is_kept(home, folder, name, content):
    (folder / name).unlink()
    if content:
        (folder / name).write_text(content)
    with pytest.raises(Refusal) as refused:
        add_model(home, folder)
    assert refused.value.code is Code.INVALID_REQUEST
    assert str(folder) not in str(refused.value.fields())
    assert not home.models.exists()
