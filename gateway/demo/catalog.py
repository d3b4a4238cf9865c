"""A made-up plant catalogue, in two releases of its schema."""

from collections.abc import Callable, Sequence
from typing import Any

Record = dict[str, Any]

SCHEMA = """
type Query {
  parts(first: Int!, after: String): PartConnection!
  suppliers(first: Int!, after: String): SupplierConnection!
}
type Part { id: ID! title: String! cost: Float! ownerEmail: String! supplier: Supplier! uses: [Part!]! }
type Supplier { id: ID! title: String! contactEmail: String! apiKey: String! }
type PartConnection { nodes: [Part!]! pageInfo: PageInfo! }
type SupplierConnection { nodes: [Supplier!]! pageInfo: PageInfo! }
type PageInfo { endCursor: String hasNextPage: Boolean! }
"""
NEXT_SCHEMA = SCHEMA + "extend type Part { inspectorEmail: String! }"


def _supplier(number: int, title: str, mailbox: str) -> Record:
    return {"id": f"SUP-{number}", "title": title, "contactEmail": mailbox, "apiKey": f"sample-key-{number}"}


def _part(number: int, title: str, cost: float, team: str, supplier: Record, *uses: Record) -> Record:
    addresses = {"ownerEmail": f"{team}@plant.example", "inspectorEmail": "quality@plant.example"}
    return {"id": f"PRT-{number}", "title": title, "cost": cost, "supplier": supplier, "uses": uses, **addresses}


_FOUNDRY = _supplier(201, "Castings supplier", "orders@castings.example")
_DRIVES = _supplier(202, "Drives supplier", "sales@drives.example")
_SEAL = _part(1001, "Shaft seal", 12.5, "stores", _FOUNDRY)
_BEARING = _part(1002, "Ball bearing", 8.75, "stores", _DRIVES)
_IMPELLER = _part(1003, "Impeller", 140.0, "pumps", _FOUNDRY)
_MOTOR = _part(1004, "Drive motor", 610.0, "electrical", _DRIVES, _BEARING)
_PUMP = _part(1005, "Coolant pump", 1250.0, "pumps", _FOUNDRY, _SEAL, _IMPELLER, _MOTOR)

SUPPLIERS = (_FOUNDRY, _DRIVES)
PARTS = (_SEAL, _BEARING, _IMPELLER, _MOTOR, _PUMP)


def _paged(records: Sequence[Record]) -> Callable[..., Record]:
    def page(_info: object, first: int, after: str | None = None) -> Record:
        start = int(after or 0)
        end = start + first
        return {"nodes": records[start:end], "pageInfo": {"endCursor": str(end), "hasNextPage": end < len(records)}}

    return page


ROOT = {"parts": _paged(PARTS), "suppliers": _paged(SUPPLIERS)}


def raw_values(*fields: str) -> set[str]:
    return {record[field] for record in (*PARTS, *SUPPLIERS) for field in fields if field in record}
