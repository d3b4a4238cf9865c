"""For mirrors whose readers can see more than the present records. The target's `traces()` is all of that, as text."""

from contextlib import contextmanager

from policy.outward.elements import Changes
from tests.sinks.contract.samples import node
from tests.sinks.contract.series import CLEARANCE, key, policy, running_series
from tests.sinks.opened import mirror_on


@contextmanager
def _mirrored_to(target, folder):
    with running_series(folder) as series:
        series.home.declare_sink("mirror", target.backend, target.documents(), CLEARANCE)
        series.home.approve_sink("mirror")
        yield series


class LeavesNoTraces:
    def test_what_was_erased_disallowed_or_revoked_cannot_be_read_back(self, target, tmp_path):
        with _mirrored_to(target, tmp_path) as series:
            home = series.home
            for number in range(20):
                series.put(number, [0], title="Zebra" if number == 1 else f"Valve {number}")
            series.ingest()
            home.ok("etl", "run", "--sink=mirror")
            [erased] = [its_id for its_id, _, _, title in target.census().nodes if title == "Zebra"]
            target.gather_traces()
            assert all(word in target.traces() for word in ("Zebra", erased, "Valve", "title"))

            series.erase(1)
            home.ok("etl", "run", "--sink=mirror")
            assert [word for word in ("Zebra", erased, "Valve") if word in target.traces()] == ["Valve"]

            series.declare(policy(property_allowlist=["number"]))
            home.ok("etl", "run", "--source=parts", "--sink=mirror")
            assert not any(word in target.traces() for word in ("Valve", "title"))
            assert home.ok("etl", "verify", "mirror")["nodes"]["expected"] == 19

            ids = [its_id for its_id, *_ in target.census().nodes]
            assert ids[0] in target.traces()
            home.ok("sink", "revoke", "mirror")
            assert home.refusal("etl", "run", "--sink=mirror") == "not_approved"
            traces = target.traces()
            assert not any(its_id in traces for its_id in ids)

    def test_an_erasure_takes_away_what_an_earlier_delete_has_left(self, target, tmp_path):
        with _mirrored_to(target, tmp_path) as series:
            home = series.home
            for number in range(20):
                series.put(number, title="Zebra" if number == 1 else None)
            home.ok("etl", "run", "--source=parts", "--sink=mirror")
            target.gather_traces()
            series.drop(1)
            home.ok("etl", "run", "--source=parts", "--sink=mirror")
            assert "Zebra" in target.traces()

            home.ok("erase", "parts", "--even-if-absent", stdin=key(1))
            home.ok("etl", "run", "--sink=mirror")
            assert [word for word in ("Zebra", "Valve") if word in target.traces()] == ["Valve"]

    def test_a_purge_takes_away_what_removing_the_last_records_leaves(self, target, tmp_path):
        nodes = [node(number, stripes=f"Zebra {number}") for number in range(20)]
        with mirror_on(tmp_path, target.backend, target.documents()) as mirror:
            mirror.purge("parts")
            mirror.load("parts", [nodes], [])
            target.gather_traces()
            mirror.apply(Changes("parts", [nodes[3].id]))
            assert all(word in target.traces() for word in ("Zebra 3", "stripes"))
            mirror.apply(Changes("parts", [each.id for each in nodes]))
            mirror.purge("parts")
            assert not any(word in target.traces() for word in ("Zebra", "stripes", nodes[0].id))
            assert not list(mirror.read("parts"))
