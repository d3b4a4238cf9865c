"""The floor: fetch and parse every page, and keep nothing. Prints the number of records."""

import sys
from collections.abc import Iterator
from typing import Any

import msgspec
import urllib3

from benchmarks.workload import PAGE_SIZE, QUERY


def pages(url: str, ca_file: str) -> Iterator[list[dict[str, Any]]]:
    info = {"endCursor": None, "hasNextPage": True}
    with urllib3.PoolManager(ca_certs=ca_file) as pool:
        while info["hasNextPage"]:
            request = {"query": QUERY, "variables": {"first": PAGE_SIZE, "after": info["endCursor"]}}
            items = msgspec.json.decode(pool.request("POST", url, json=request).data)["data"]["items"]
            info = items["pageInfo"]
            yield items["nodes"]


if __name__ == "__main__":
    print(sum(map(len, pages(*sys.argv[1:]))))
