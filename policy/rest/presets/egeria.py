"""Egeria's metadata elements and relationships, from the Metadata Expert view service."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from policy.rest.presets.preset import USER_AND_PASSWORD, Preset, Word, Written, at, link, require_ends
from policy.tables import naming


class Egeria(Preset):
    ENDPOINT = "the platform, such as https://HOST:9443"
    AUTH = USER_AND_PASSWORD
    OPTIONS = {
        "view_server": "",
        "elements": {"Asset": ["displayName", "description"], "GlossaryTerm": ["displayName", "summary"]},
        "relationship_types": {"SemanticAssignment": ["Asset", "GlossaryTerm"]},
    }

    view_server: Annotated[str, Field(min_length=1, pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,127}$")]
    elements: dict[Word, tuple[Word, ...]] = Field(min_length=1, max_length=200)
    """By open metadata type, the string properties to read. Its subtypes are read with it."""
    relationship_types: dict[Word, tuple[Word, Word]] = Field({}, max_length=200)
    """By open metadata type, the elements at its first and its second end."""

    @model_validator(mode="after")
    def _ends_are_read(self) -> Self:
        require_ends((end for ends in self.relationship_types.values() for end in ends), self.elements, "elements")
        return self

    def tables(self) -> dict[str, Written]:
        tables = {}
        for kind, names in self.elements.items():
            own = {name: at(f"elementProperties.propertyValueMap.{name}.primitiveValue", "string?") for name in names}
            body = {"class": "FindRequestBody", "metadataElementTypeName": kind, "graphQueryDepth": 0}
            tables[kind] = self._search("metadata-elements", body, "elements") | {
                "columns": own | {"guid": at("elementGUID"), "subtype": at("type.typeName")},
                "key": "guid",
            }
        ends = {"guid": at("relationshipGUID"), "end1": at("elementGUIDAtEnd1"), "end2": at("elementGUIDAtEnd2")}
        keyed = {"columns": ends, "key": "guid"}
        for kind in self.relationship_types:
            body = {"class": "FindRelationshipRequestBody", "relationshipTypeName": kind}
            tables[kind] = self._search("relationships", body, "relationshipList.relationships") | keyed
        return tables

    def entities(self) -> dict[str, Written]:
        return {kind: entity for kind, entity in super().entities().items() if kind in self.elements}

    def relationships(self) -> list[Written]:
        edges = {"from_match": {"end1": "guid"}, "identity_property": "guid", "property_allowlist": []}
        return [
            link(start, naming.relation(kind), end, "end2", "guid") | edges | {"table": kind}
            for kind, (start, end) in self.relationship_types.items()
        ]

    def _search(self, what: str, body: Written, records_path: str) -> Written:
        return {
            "path": f"/servers/{self.view_server}/api/open-metadata/metadata-expert/{what}/by-search-conditions",
            "method": "POST",
            # Any other order has ties, which may fall differently for each page.
            "body": body | {"limitResultsByStatus": ["ACTIVE"], "sequencingOrder": "GUID"},
            # An empty list is a page that was filtered. Older releases send no list for it, as all do past the end.
            "paging": {
                "style": "offset",
                "parameter": "startFrom",
                "size_parameter": "pageSize",
                "max_size": 1000,
                "filtered": True,
                "look_ahead": 20,
            },
            "omits_empty": True,
            "records_path": records_path,
            "expect": {"relatedHTTPCode": 200},
        }
