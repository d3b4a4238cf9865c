"""Jira Cloud's projects and issues."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from pydantic import Field

from policy.paths import Raw
from policy.rest.presets.preset import USER_AND_PASSWORD, Preset, Word, Written, at, link
from policy.rest.resource import SINCE, Resource

_Path = Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,128}(\.[A-Za-z0-9_]{1,128}){0,4}$")]
_KEY = {"type": "string", "identifier": True}
# A project's configuration may hide any field that is optional here.
_ISSUE: Written = {
    "id": "string",
    "key": _KEY,
    "summary": at("fields.summary"),
    "issue_type": at("fields.issuetype.name"),
    "status": at("fields.status.name"),
    "priority": at("fields.priority.name", "string?"),
    "labels": at("fields.labels", "string[]?"),
    "created": at("fields.created", "datetime"),
    "updated": at("fields.updated", "datetime"),
    "resolved": at("fields.resolutiondate", "datetime?"),
    "assignee_id": at("fields.assignee.accountId", "string?"),
    "project_id": at("fields.project.id"),
    "parent_id": at("fields.parent.id", "string?"),
    "linked_ids": at("fields.issuelinks.outwardIssue.id", "string[]?"),
}


def _keys_of(project: Raw) -> list[str]:
    """Its former keys still lead to its issues."""
    former = project.get("projectKeys")
    keys = (project.get("key"), *(former if isinstance(former, list) else ()))
    return [re.escape(key) for key in keys if key and isinstance(key, str)]


class _Selecting(Resource):
    projects: tuple[Word, ...]
    all_projects: Resource

    def id_shape(self, listed: Callable[[Resource], Iterable[Raw]]) -> re.Pattern[str]:
        """Only the site's own projects tell a key from the likes of `UTF-8`."""
        keys = {*self.projects, *(key for project in listed(self.all_projects) for key in _keys_of(project))}
        # A site may have thousands, which are tried only at a word that could be a key.
        return re.compile(rf"(?<![a-z0-9])(?=\w{{1,128}}+-[0-9])(?:{'|'.join(sorted(keys))})-[0-9]+", re.IGNORECASE)

    def selection(self, columns: Sequence[str]) -> dict[str, object]:
        """A search gives nothing but ids unless fields are named."""
        if self.records_path != ("issues",):
            return {}
        paths = [(self.columns or {})[name].steps(name) for name in columns]
        return {"fields": ",".join(sorted({str(path[path[0] == "fields"]) for path in paths}))}


class Jira(Preset):
    RESOURCE = _Selecting
    ENDPOINT = "https://SITE.atlassian.net"
    AUTH = USER_AND_PASSWORD
    SIGN_IN = "the account's e-mail address as `user`, and its API token as `password`"
    OPTIONS = {"projects": []}

    projects: tuple[Word, ...] = Field(min_length=1, max_length=50)
    """Their keys."""
    fields: dict[_Path, str] = {}
    """Further fields of an issue, with the type of each."""
    incremental: bool = False

    def tables(self) -> dict[str, Written]:
        def jql(*conditions: str) -> str:
            projects = ", ".join(f'"{key}"' for key in self.projects)
            return " AND ".join((f"project in ({projects})", *conditions)) + " ORDER BY created ASC, key ASC"

        own = {path: at(f"fields.{path}", f"{kind.removesuffix('?')}?") for path, kind in self.fields.items()}
        size = {"size_parameter": "maxResults", "last_path": "isLast"}
        # A number is an instant, whereas a date would be read in the account's time zone.
        since = {"parameter": "jql", "format": "milliseconds", "template": jql(f"updated >= {SINCE}")}
        # A change may reach the search's index after later ones have.
        watermark = {"column": "updated", "overlap_seconds": 900, **since}
        search = {
            "path": "/rest/api/3/project/search",
            "paging": {"style": "offset", "parameter": "startAt", "total_path": "total", "max_size": 100, **size},
            "records_path": "values",
        }
        all_projects = search | {"parameters": {"expand": "projectKeys", "orderBy": "key"}}
        site = {"projects": list(self.projects), "all_projects": all_projects}
        return {
            "Project": {
                **site,
                **search,
                "parameters": {"keys": list(self.projects), "orderBy": "key"},
                "columns": {"id": "string", "key": _KEY, "name": "string"},
                "key": "id",
            },
            "Issue": {
                **site,
                "path": "/rest/api/3/search/jql",
                "parameters": {"jql": jql()},
                "paging": {
                    "style": "token",
                    "parameter": "nextPageToken",
                    "next_path": "nextPageToken",
                    "max_size": 5000,
                    **size,
                },
                "records_path": "issues",
                # Only these tell of a result that was cut short.
                "error_path": "warnings",
                "columns": own | _ISSUE,
                "key": "id",
                **({"watermark": watermark} if self.incremental else {}),
            },
        }

    def relationships(self) -> list[Written]:
        return [
            link("Issue", "PART_OF", "Project", "project_id", "id"),
            link("Issue", "CHILD_OF", "Issue", "parent_id", "id"),
            link("Issue", "LINKS_TO", "Issue", "linked_ids", "id"),
        ]
