"""The seeded catalog, as finished GraphQL answers on disk."""

import hashlib
import os
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import msgspec

from benchmarks import workload
from benchmarks.workload import LINKS, PAGE_SIZE, STATUSES

_SEED = 1
_OWNERS = 5000
_EPOCH = datetime(2024, 1, 1, tzinfo=UTC)
_VOCABULARY = """
    adapter alloy and assembly bearing bracket cable calibrated casing circuit clamp coated compact compressor
    conveyor coolant coupling cylinder drive duty external fastener filter fitting flange flow for from gasket gauge
    gearbox heavy housing hydraulic in inlet inspected insulated junction linear low manifold modular motor mounted
    nozzle of outlet panel pipe piston pneumatic pressure primary pump rated regulator reinforced relay replaces
    rotor sealed sensor shaft spare spindle stainless switch terminal the thermal to torque turbine valve voltage with
"""
_WORDS = _VOCABULARY.split()


def cache() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "graphwarden-bench"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def prepare(records: int) -> Path:
    """The folder of pages. Each is named after the cursor that asks for it, and the first is `0`."""
    # Named after the code that fills it, so that an edit never meets stale pages.
    recipe = hashlib.sha256(Path(__file__).read_bytes() + Path(workload.__file__).read_bytes())
    folder = cache() / f"pages-{records}-{recipe.hexdigest()[:8]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            _write(Path(scratch, "pages"), records).rename(folder)
    return folder


def _write(folder: Path, records: int) -> Path:
    folder.mkdir()
    random = Random(_SEED)
    for start in range(0, records, PAGE_SIZE):
        end = min(start + PAGE_SIZE, records)
        page = {
            "nodes": [record(random, number, records) for number in range(start, end)],
            "pageInfo": {"endCursor": str(end), "hasNextPage": end < records},
        }
        (folder / str(start)).write_bytes(msgspec.json.encode({"data": {"items": page}}))
    return folder


def record(random: Random, number: int, records: int) -> dict[str, object]:
    words = random.choices(_WORDS, k=18)
    if number % 20 == 0:
        words[random.randrange(1, 18)] = _address(random.randrange(_OWNERS))
    return {
        "id": record_id(number),
        "title": f"{' '.join(random.choices(_WORDS, k=3)).capitalize()} {random.randrange(1000)}",
        "description": f"{' '.join(words).capitalize()}.",
        "status": random.choice(STATUSES),
        "quantity": random.randrange(10_000),
        "price": random.randrange(1_000_000) / 100,
        "inStock": random.random() < 0.8,
        "updatedAt": _EPOCH + timedelta(seconds=random.randrange(365 * 86_400)),
        "version": f"{random.randrange(10)}.{random.randrange(30)}.{random.randrange(100)}",
        "ownerEmail": _address(random.randrange(_OWNERS)),
        **{field: {"id": record_id((number + random.randrange(1, records)) % records)} for field in LINKS.values()},
    }


def record_id(number: int) -> str:
    return f"item-{number:08}"


def _address(owner: int) -> str:
    return f"owner{owner}@example.com"
