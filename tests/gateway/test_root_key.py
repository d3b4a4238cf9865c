from tests.support.home import Home, approval_of
from tests.support.parts import Plant


def tokens(plant):
    return {
        token
        for node in plant.home.graph()[0]
        for token in (node["id"], node["version"], node["properties"]["ownerEmail"])
    }


def test_a_wrong_root_key_is_refused_and_never_makes_a_second_graph(plant):
    proposal = plant.approve()
    plant.ingest()
    key = (plant.home.path / "secrets" / "root.key").read_bytes()
    plant.home.secret("root.key", b"f" * 64)
    before = plant.home.tables(journals=True)
    for command in (("ingest", "parts"), ("propose", "parts"), ("revoke", "parts"), approval_of(proposal), ("init",)):
        assert plant.home.refusal(*command) == "key_changed"
    (plant.home.path / "secrets" / "root.key").unlink()
    assert plant.home.refusal("init") == "key_changed"
    assert plant.home.tables(journals=True) == before

    plant.home.secret("root.key", key.strip() + b"\r\n")
    assert plant.ingest()["unchanged"] == 3
    assert key.strip() not in plant.home.stored_bytes()


def test_the_same_root_key_gives_the_same_tokens_on_a_new_store_and_another_gives_none_of_them(plant, tmp_path):
    plant.load()
    key = (plant.home.path / "secrets" / "root.key").read_text()
    same = Plant(Home(tmp_path / "same", GRAPHWARDEN_ROOT_KEY_REF="env://KEY", KEY=key), plant.server, plant.parts)
    other = Plant(Home(tmp_path / "other"), plant.server, plant.parts)
    same.load()
    other.load()
    assert tokens(same) == tokens(plant)
    assert tokens(other).isdisjoint(tokens(plant))
