"""A SQLite store keeps the page size that it was made with."""

import sqlite3
from contextlib import closing

from tests.support.parts import counts, running_plant


def test_a_store_with_smaller_pages_is_read_and_written_as_it_is(tmp_path):
    with running_plant(tmp_path) as plant:
        plant.stock(3)
        plant.load()
        assert plant.home.sql("PRAGMA page_size") == [(32768,)]
        with closing(sqlite3.connect(plant.home.store)) as store:
            store.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 16384; VACUUM")
        plant.stock(5)
        assert counts(plant.ingest()) == {"created": 2, "unchanged": 3}
        assert plant.home.sql("PRAGMA page_size") == [(16384,)]
