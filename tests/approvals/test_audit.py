from policy import canonical
from policy.keys import Keyring
from tests.support.parts import SDL


def test_each_entry_is_sealed_over_itself_and_the_seal_before_it(plant):
    assert plant.home.refusal("audit", "head") == "not_found"
    proposal = plant.approve()
    run = plant.ingest()
    plant.stock(0)
    plant.refused()
    plant.server.serve(SDL.replace("cost: Float", "cost: Int"))
    plant.refused()
    plant.home.ok("reject", "parts")
    plant.home.ok("revoke", "parts")

    entries = plant.home.sql("SELECT number, at, event, actor, detail, seal FROM audit ORDER BY number")
    events = ["proposed", "approved", "run", "run", "drift", "proposed", "run", "rejected", "revoked"]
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
