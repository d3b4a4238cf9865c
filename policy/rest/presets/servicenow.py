"""ServiceNow's Table API."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from policy.documents import Document
from policy.paths import Raw
from policy.rest.columns import StrayIds
from policy.rest.presets.preset import USER_AND_PASSWORD, Preset, Word, Written, link, require_ends
from policy.rest.resource import SINCE, Resource
from policy.tables import naming

# Tables in which a `name` may be a person's, a host's or a database's.
_NAMES_HIDDEN = re.compile(r"sys_user|customer_contact|csm_consumer|cmdb(?!_ci_(?:business_|service))\w*")
_UPDATED = "sys_updated_on"
# The Table API gives a reference as a bare sys_id, and no types. These are the usual ones of tasks, CIs and users.
_ID_FIELDS = re.compile(
    r"number|parent(_incident)?|caller_id|assigned_to|(requested|opened)_for|(opened|closed|resolved|owned|managed"
    r"|supported)_by|(assignment|support|change|managed_by)_group|(watch|work_notes|group)_list|manager|company"
    r"|location|department|cost_center|cmdb_ci|business_service|service_offering|manufacturer|vendor|asset|sys_domain"
)
_SYS_IDS = StrayIds(
    re.compile(r"(?:.*,)?[0-9a-f]{32}(?:,.*)?"), "In `options`, list the field under `references` or `identifiers`"
)
# A sys_id, also after an escape in a URL, or the number of a task.
_IN_TEXT = re.compile(
    r"(?:(?<![0-9a-f])|(?<=%[0-9A-Fa-f]{2}))[0-9a-f]{32}(?![0-9a-f])"
    r"|(?<![A-Za-z])(?i:INC|CHG|PRB|REQ|RITM|(?:SC|C|P)?TASK|CS)[0-9]{7,}"
)
_ID: Written = {"type": "string?", "identifier": True}


def _require_filter(query: str) -> str:
    if "ORDERBY" in query or "GROUPBY" in query or SINCE in query:
        raise ValueError("must hold only conditions; the gateway sets the order")
    return query.removesuffix("^EQ").strip("^")


class _Selecting(Resource):
    def selection(self, columns: Sequence[str]) -> dict[str, object]:
        return {"sysparm_fields": ",".join(columns)}

    def stray_ids(self, column: str) -> StrayIds | None:
        """A container or a virtual machine may well have such a `name`."""
        spec = (self.columns or {})[column]
        return _SYS_IDS if spec.type == "string" and not (spec.identifier or column == "name") else None

    def id_shape(self, listed: Callable[[Resource], Iterable[Raw]]) -> re.Pattern[str]:
        return _IN_TEXT


class Table(Document):
    table: Word
    fields: tuple[Word, ...] = ("name",)
    references: dict[Word, Word] = {}
    """By reference field, the entity that it leads to."""
    identifiers: tuple[Word, ...] = ()
    """Further fields that hold sys_ids. They are stored as pseudonyms, and give no edge."""
    query: Annotated[str, Field(max_length=4096), AfterValidator(_require_filter)] = ""
    """An encoded query."""


class ServiceNow(Preset):
    RESOURCE = _Selecting
    ENDPOINT = "https://INSTANCE.service-now.com"
    AUTH = USER_AND_PASSWORD
    OPTIONS = {
        "records": {
            "ConfigurationItem": {"table": "cmdb_ci", "fields": ["name", "sys_class_name", "operational_status"]},
            "Incident": {
                "table": "incident",
                "fields": ["state", "priority", "category", "opened_at"],
                "references": {"cmdb_ci": "ConfigurationItem"},
            },
        },
        "cmdb_relationships": "ConfigurationItem",
    }

    records: dict[Word, Table] = Field(min_length=1, max_length=200)
    """By the entity that they become."""
    cmdb_relationships: Word | None = None
    """The entity between whose records the rows of `cmdb_rel_ci` are edges."""
    incremental: bool = False

    @model_validator(mode="after")
    def _ends_are_read(self) -> Self:
        ends = [end for each in self.records.values() for end in each.references.values()]
        require_ends(filter(None, (*ends, self.cmdb_relationships)), self.records, "records")
        return self

    def tables(self) -> dict[str, Written]:
        tables = {name: self._table(each) | {"key": "sys_id"} for name, each in self.records.items()}
        if self.cmdb_relationships:
            edges = tables["cmdb_rel_ci"] = self._table(
                Table(table="cmdb_rel_ci", fields=(), identifiers=("parent", "child"))
            )
            # A field that is reached through a reference comes under its dotted name.
            edges["columns"]["type.name"] = {"type": "string?", "path": ["type.name"]}
        return tables

    def treatments(self) -> dict[str, Written]:
        named = (
            it for it, each in self.records.items() if "name" in each.fields and _NAMES_HIDDEN.fullmatch(each.table)
        )
        return {table: {"name": "pseudonymize"} for table in named}

    def relationships(self) -> list[Written]:
        links = [
            link(name, naming.relation(field), end, field, "sys_id")
            for name, each in self.records.items()
            for field, end in each.references.items()
        ]
        if item := self.cmdb_relationships:
            edges = {"table": "cmdb_rel_ci", "from_match": {"parent": "sys_id"}, "identity_property": "sys_id"}
            kind = {"property_allowlist": ["type.name"], "property_names": {"type.name": "kind"}}
            links.append(link(item, "RELATED_TO", item, "child", "sys_id") | edges | kind)
        return links

    def _table(self, spec: Table) -> Written:
        def query(*conditions: str) -> str:
            return "^".join(filter(None, (spec.query, *conditions, "ORDERBYsys_id")))

        # A field's own ACL may hide it in any record. Every value is text.
        ids = (*filter(_ID_FIELDS.fullmatch, spec.fields), *spec.identifiers, *spec.references)
        columns: Written = dict.fromkeys(spec.fields, "string?") | dict.fromkeys(ids, _ID)
        columns["sys_id"] = _ID | {"type": "string"}
        table: Written = {
            "path": f"/api/now/v2/table/{spec.table}",
            "parameters": {
                "sysparm_query": query(),
                "sysparm_exclude_reference_link": True,
                # A request that is too long for its `Link` header is otherwise refused.
                "sysparm_suppress_pagination_header": True,
            },
            "paging": {
                "style": "offset",
                "parameter": "sysparm_offset",
                "size_parameter": "sysparm_limit",
                "max_size": 10_000,
                "total_header": "X-Total-Count",
                "filtered": True,
            },
            "records_path": "result",
            # A transaction that runs out of time ends its answer with this, after HTTP 200 and some records.
            "error_path": "error",
            "columns": columns,
        }
        if self.incremental:
            table["columns"] = columns | {_UPDATED: {"type": "datetime", "utc": True}}
            # A query's time may be taken to be in the account's zone, which `date` allows for.
            since = {"format": "date", "template": query(f"{_UPDATED}>={SINCE} 00:00:00")}
            table["watermark"] = {"column": _UPDATED, "parameter": "sysparm_query", **since}
        return table
