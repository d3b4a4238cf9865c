from policy import canonical
from policy.keys import Keyring
from tests.support.parts import SDL


def test_each_entry_is_sealed_over_itself_and_the_seal_before_it(plant):
    proposal = plant.approve()
    run = plant.ingest()
    plant.stock(0)
    plant.refused()
    plant.server.serve(SDL.replace("cost: Float", "cost: Int"))
    plant.refused()
    plant.home.ok("reject", "parts")
    plant.home.ok("revoke", "parts")

    entries = plant.home.sql("SELECT number, at, event, actor, detail, seal FROM audit ORDER BY number")
    events = ["proposed", "approved", "run", "run", "drift", "proposed", "rejected", "revoked"]
    assert [(number, event) for number, _, event, *_ in entries] == list(enumerate(events, 1))
    approved, committed, failed = (canonical.decode(entry[4]) for entry in entries[1:4])
    assert approved["mapping_digest"] == proposal["mapping_digest"]
    assert (committed["run_id"], committed["proposal_id"]) == (run["run_id"], proposal["proposal_id"])
    assert failed["code"] == "empty_snapshot"

    signer = Keyring.first((plant.home.path / "secrets" / "root.key").read_bytes()).signer("audit")
    previous = ""
    for *fields, seal in entries:
        assert seal == signer.digest((previous, *fields))
        previous = seal


def test_verify_finds_every_edit_gap_and_move_and_with_a_head_a_cut_tail(plant):
    home = plant.home
    assert home.refusal("audit", "head") == "not_found"
    plant.load()
    earlier = home.ok("audit", "head")["head"]
    home.ok("revoke", "parts")
    head = home.ok("audit", "head")["head"]
    assert home.ok("audit", "verify", "--head", f" {earlier.upper()}\r\n") == {
        "entries": 4,
        "head": head,
        "tail_checked": True,
    }
    assert home.refusal("audit", "verify", "--head", "") == "invalid_request"

    home.sql("CREATE TABLE intact AS SELECT * FROM audit")
    edits = [[f"UPDATE audit SET {name} = 'x' WHERE number = 2"] for name in ("at", "event", "actor", "detail", "seal")]
    gap = "DELETE FROM audit WHERE number = 2"
    renumbered = [gap, "UPDATE audit SET number = number - 1 WHERE number > 2"]
    swapped = [
        "DELETE FROM audit WHERE number IN (2, 3)",
        "INSERT INTO audit SELECT 5 - number, at, event, actor, detail, seal FROM intact WHERE number IN (2, 3)",
    ]
    for statements in (*edits, [gap], renumbered, swapped):
        for statement in statements:
            home.sql(statement)
        error = home.run("audit", "verify", "--json").json["error"]
        assert (error["code"], error["message"][:8]) == ("audit_broken", "Entry 2 ")
        home.sql("DELETE FROM audit")
        home.sql("INSERT INTO audit SELECT * FROM intact")

    home.sql("DELETE FROM audit WHERE number = 4")
    assert home.ok("audit", "verify")["entries"] == 3
    assert home.refusal("audit", "verify", "--head", head) == "audit_broken"
    home.ok("token", "create", "reader", "--role", "viewer")
    assert home.refusal("audit", "verify", "--head", head) == "audit_broken"
