"""Stand-ins for seven products that cannot be had. Each keeps to what docs/rest-presets.md says of its contract."""

import base64
import re
from datetime import datetime, timedelta
from urllib.parse import parse_qs

from graphql import build_schema, graphql_sync

from tests.support.graphql_server import Reply, connection
from tests.support.rest_server import linked

LOGIN = {"user": "gateway", "password": "p&ss word"}
_BASIC = "Basic " + base64.b64encode(b"gateway:p&ss word").decode()
_NO = Reply({"message": "qzjx"}, 401)
EARLY, LATE = "2025-03-01T10:00:00", "2025-03-09T10:00:00"


class Product:
    """`auth(url)` is its auth document. A test may change `held`."""

    def auth(self, _url):
        return LOGIN


class ServiceNow(Product):
    options = {}

    def __init__(self):
        def row(key, **fields):
            return {"sys_id": f"qzjx{key}", "sys_updated_on": EARLY.replace("T", " "), "secret": "qzjx", **fields}

        item = {"sys_class_name": "cmdb_ci_appl", "operational_status": "1"}
        incident = {"state": "2", "priority": "3", "category": "software", "opened_at": "2025-01-01 08:00:00"}
        self.hidden = {"qzjx1", "qzjx2", "qzjx3"}
        self.held = {
            "cmdb_ci": [row(at, name=f"Ledger {at}", **item) for at in range(6)],
            "incident": [row("a", cmdb_ci="qzjx4", **incident), row("b", cmdb_ci="", **incident)],
            "cmdb_rel_ci": [row("r", parent="qzjx0", child="qzjx5", **{"type.name": "Depends on::Used by"})],
        }

    def __call__(self, asked):
        if asked.headers["authorization"] != _BASIC:
            return _NO
        *conditions, order = asked.query["sysparm_query"].split("^")
        assert (order, asked.query["sysparm_exclude_reference_link"]) == ("ORDERBYsys_id", "true")
        rows = self.held[asked.path.removeprefix("/api/now/v2/table/")]
        for condition in conditions:
            # The account is twelve hours behind UTC.
            since = datetime.fromisoformat(condition.removeprefix("sys_updated_on>=")) + timedelta(hours=12)
            rows = [row for row in rows if row["sys_updated_on"] >= str(since)]
        if len(asked.target) > 2000 and asked.query.get("sysparm_suppress_pagination_header") != "true":
            return Reply({"error": {"message": "Pagination not supported"}, "status": "failure"}, 400)
        page = rows[int(asked.query.get("sysparm_offset", 0)) :][: int(asked.query["sysparm_limit"])]
        fields = asked.query["sysparm_fields"].split(",")
        shown = [{name: row[name] for name in fields} for row in page if row["sys_id"] not in self.hidden]
        return Reply({"result": shown}, headers={"x-total-count": len(rows)})


class _WithOAuth(Product):
    def __call__(self, asked):
        if asked.path == self.token_path:
            return {"access_token": "granted", "expires_in": 3599} if self.grants(asked) else _NO
        return self.answer(asked) if asked.headers["authorization"] == "Bearer granted" else _NO


class LeanIX(_WithOAuth):
    options = {}
    token_path = "/services/mtm/v1/oauth2/token"
    _SCHEMA = build_schema("""
        enum FactSheetType { Application ITComponent BusinessCapability }
        interface BaseFactSheet { id: ID name: String }
        type Lifecycle { asString: String }
        type Relation { factSheet: BaseFactSheet }
        type RelationEdge { node: Relation }
        type Relations { edges: [RelationEdge] }
        type Application implements BaseFactSheet { id: ID name: String businessCriticality: String
            lifecycle: Lifecycle relApplicationToITComponent: Relations relApplicationToBusinessCapability: Relations }
        type ITComponent implements BaseFactSheet { id: ID name: String category: String }
        type BusinessCapability implements BaseFactSheet { id: ID name: String relToParent: Relations }
        type Edge { node: BaseFactSheet }
        type PageInfo { hasNextPage: Boolean! endCursor: String }
        type Sheets { totalCount: Int pageInfo: PageInfo! edges: [Edge] }
        type Query { allFactSheets(factSheetType: FactSheetType, first: Int, after: String): Sheets }
    """)

    def __init__(self):
        def sheets(kind, count):
            return [{"__typename": kind, "id": f"qzjx-{kind}{at}", "name": f"Ledger {at}"} for at in range(count)]

        self.held = {kind: sheets(kind, 3) for kind in ("Application", "ITComponent", "BusinessCapability")}
        used = {"edges": [{"node": {"factSheet": each}} for each in self.held["ITComponent"][:2]]}
        self.held["Application"][2] |= {"relApplicationToITComponent": used, "lifecycle": {"asString": "active"}}

    def auth(self, url):
        return {"oauth2": {"token_url": url + self.token_path, "client_id": "apitoken", "client_secret": "key"}}

    def grants(self, asked):
        return asked.headers["authorization"] == "Basic " + base64.b64encode(b"apitoken:key").decode()

    def answer(self, asked):
        def sheets(info, factSheetType, **page):
            return connection(self.held[factSheetType])(info, **page)

        assert asked.path == "/services/pathfinder/v1/graphql"
        query, variables = asked.json["query"], asked.json["variables"]
        return graphql_sync(self._SCHEMA, query, {"allFactSheets": sheets}, variable_values=variables).formatted


class GitLab(Product):
    options = {"group": "plant/tools"}

    def __init__(self):
        def work(key, **fields):
            times = {"created_at": f"{EARLY}.120Z", "updated_at": f"{EARLY}.120Z", "closed_at": None}
            own = {"id": key, "project_id": 90_001, "title": "Fix the valve", "description": None, "state": "opened"}
            return own | times | {"labels": ["bug"], "milestone": None, "author": {"id": 7, "name": "qzjx"}} | fields

        project = {"name": "valves", "description": None, "topics": [], "created_at": f"{EARLY}.000Z"}
        self.held = {
            "projects": [project | {"id": 90_001}, project | {"id": 90_002, "forked_from_project": {"id": 90_001}}],
            "issues": [work(at, confidential=at == 3, due_date="2025-04-01") for at in range(4)],
            "merge_requests": [work(1, draft=False, merged_at=None)],
        }

    def auth(self, _url):
        return {"headers": {"PRIVATE-TOKEN": "glpat"}}

    def __call__(self, asked):
        if asked.headers["private-token"] != "glpat":
            return _NO
        rows = self.held[asked.path.removeprefix("/api/v4/groups/plant%2Ftools/")]
        if asked.query.get("non_archived") != "false":
            archived = {each["id"] for each in self.held["projects"] if each.get("archived")}
            rows = [row for row in rows if row.get("project_id") not in archived]
        if asked.query.get("confidential") == "false":
            rows = [row for row in rows if not row["confidential"]]
        if since := asked.query.get("updated_after"):
            rows = [row for row in rows if datetime.fromisoformat(row["updated_at"]) >= datetime.fromisoformat(since)]
        assert int(asked.query["per_page"]) <= 100
        # It sends no total, as above 10,000 records.
        return linked(asked, rows, "skip", "per_page")


class Jira(Product):
    options = {"projects": ["ENG"]}

    def __init__(self):
        def issue(key, **fields):
            named = {"issuetype": {"name": "Bug"}, "status": {"name": "Open"}, "project": {"id": "10000"}}
            times = dict.fromkeys(("created", "updated"), f"{EARLY}.000-0800")
            own = {"summary": "Fix the valve", "assignee": {"accountId": "qzjx", "displayName": "qzjx"}}
            return {"id": str(key), "key": f"ENG-{key}", "fields": named | times | own | fields}

        self.projects = [{"id": "10000", "key": "ENG", "name": "Engineering", "projectKeys": ["ENG"]}]
        links = [{"outwardIssue": {"id": "1"}}, {"inwardIssue": {"id": "2"}}]
        self.held = {"issues": [issue(1), issue(2, parent={"id": "1"}, assignee=None), issue(3, issuelinks=links)]}

    def __call__(self, asked):
        refused = {} if asked.headers["authorization"] == _BASIC else {"x-seraph-loginreason": "AUTHENTICATED_FAILED"}
        if asked.path == "/rest/api/3/project/search":
            values = [it for it in self.projects if asked.query.get("keys", it["key"]) == it["key"] and not refused]
            if asked.query.get("expand") != "projectKeys":
                values = [{name: it[name] for name in ("id", "key", "name")} for it in values]
            end = (at := int(asked.query["startAt"])) + int(asked.query["maxResults"])
            page = {"values": values[at:end], "total": len(values), "isLast": end >= len(values)}
            return Reply(page, headers=refused)
        assert asked.path == "/rest/api/3/search/jql"
        jql = re.fullmatch(r'project in \("ENG"\)(?: AND updated >= (\d+))? ORDER BY .*', asked.query["jql"])
        since, fields = int(jql[1] or 0) / 1000, asked.query.get("fields", "id").split(",")
        found = [
            it for it in self.held["issues"] if datetime.fromisoformat(it["fields"]["updated"]).timestamp() >= since
        ]
        # It may give fewer than were asked for.
        at = int(asked.query.get("nextPageToken", "at0")[2:])
        page = [
            {"id": it["id"]}
            if fields == ["id"]
            else it | {"fields": {name: value for name, value in it["fields"].items() if name in fields}}
            for it in found[at : at + 1]
        ]
        is_last = at + 1 >= len(found)
        return {"issues": page, "isLast": is_last} | ({} if is_last else {"nextPageToken": f"at{at + 1}"})


class Egeria(Product):
    options = {"view_server": "view-server"}
    lists_filtered_pages = True

    def __init__(self):
        def element(kind, at):
            values = {"displayName": {"primitiveValue": f"Ledger {at}"}}
            named = {"elementGUID": f"qzjx-{kind}{at}", "type": {"typeName": kind}}
            return named | {"elementProperties": {"propertyValueMap": values}}

        ends = {"relationshipGUID": "qzjx", "elementGUIDAtEnd1": "qzjx-Asset4", "elementGUIDAtEnd2": "qzjx-Term0"}
        self.hidden = {"qzjx-Asset1", "qzjx-Asset2", "qzjx-Asset3"}
        self.held = {
            "Asset": [element("Asset", at) for at in range(5)],
            "GlossaryTerm": [element("Term", 0)],
            "SemanticAssignment": [ends],
        }

    def __call__(self, asked):
        body = asked.json
        if asked.path == "/api/token":
            return Reply(b"a.jwt\n") if body == {"userId": LOGIN["user"], "password": LOGIN["password"]} else _NO
        if asked.headers["authorization"] != "Bearer a.jwt":
            return _NO
        assert asked.path.startswith("/servers/view-server/api/open-metadata/metadata-expert/")
        if (kind := body.get("metadataElementTypeName") or body["relationshipTypeName"]) not in self.held:
            return {"relatedHTTPCode": 400, "exceptionErrorMessage": "qzjx"}
        if body["pageSize"] > 1000:
            return {"relatedHTTPCode": 400, "exceptionErrorMessageId": "OMAG-COMMON-400-010"}
        # All were created at the same instant, so only their GUIDs keep them in one order.
        is_stable = body["sequencingOrder"] == "GUID" or not body["startFrom"]
        page = self.held[kind][:: 1 if is_stable else -1][body["startFrom"] :][: body["pageSize"]]
        shown = [each for each in page if each.get("elementGUID", each.get("relationshipGUID")) not in self.hidden]
        found = (
            {"relationshipList": {"relationships": shown}} if "relationships/" in asked.path else {"elements": shown}
        )
        return {"relatedHTTPCode": 200} | (found if (page if self.lists_filtered_pages else shown) else {})


class Camunda(_WithOAuth):
    options = {}
    token_path = "/oauth/token"

    def __init__(self):
        def instance(key, **fields):
            own = {"processInstanceKey": f"225179981368{key}", "processDefinitionKey": "2251799813686749"}
            return own | {"state": "ACTIVE", "hasIncident": False, "startDate": f"{EARLY}.000Z", **fields}

        incident = {
            "errorType": "JOB_NO_RETRIES",
            "state": "ACTIVE",
            "creationTime": f"{EARLY}Z",
            "errorMessage": "qzjx",
        }
        definition = {"processDefinitionKey": "2251799813686749", "processDefinitionId": "order", "version": 1}
        self.held = {
            "process-definitions": [definition],
            "decision-definitions": [],
            "process-instances": [instance(1), instance(2), instance(3, parentProcessInstanceKey="2251799813681")],
            "incidents": [incident | {"incidentKey": "9", "processInstanceKey": "2251799813682"}],
        }

    def auth(self, url):
        client = {"client_id": "gateway", "client_secret": "key", "audience": "zeebe.camunda.io"}
        return {"oauth2": {"token_url": url + self.token_path, **client}}

    def grants(self, asked):
        return parse_qs(asked.body.decode()).get("audience") == ["zeebe.camunda.io"]

    def answer(self, asked):
        rows, page = self.held[asked.path.removeprefix("/v2/").removesuffix("/search")], asked.json["page"]
        start = int(base64.b64decode(page["after"])) if "after" in page else 0
        items = rows[start : start + page["limit"]]
        cursor = base64.b64encode(str(start + len(items)).encode()).decode() if items else None
        # Its count is capped.
        counted = {"totalItems": min(len(rows), 2), "hasMoreTotalItems": len(rows) > 2}
        return {"items": items, "page": counted | {"endCursor": cursor}}


class Aris(Product):
    options = {"database": "United Motors"}

    def __init__(self):
        def item(key, kind, name):
            return {"guid": f"qzjx{key}", "apiname": kind, "attributes": [{"apiname": "AT_NAME", "value": name}]}

        def joined(kind, start, end):
            return {"apiname": kind, "source_guid": f"qzjx{start}", "target_guid": f"qzjx{end}"}

        kinds = ("OT_FUNC", "OT_EVT", "OT_APPL_SYS_TYPE")
        drawn = [joined("CT_CAN_SUPP_1", 2, 0), joined("CT_EXEC_1", 3, 0)]
        self.sessions = 0
        self.held = {
            "OBJECT": [*(item(at, kind, "Billing") for at, kind in enumerate(kinds)), item(3, "OT_PERS", "qzjx")],
            "MODEL": [item(f"m{at}", "MT_EEPC", "Order to cash") for at in range(3)],
            "qzjxm0": {"modelconnections": drawn},
            "qzjxm1": {"modelconnections": drawn},
            "qzjxm2": {},
        }

    def __call__(self, asked):
        if asked.path == "/umc/api/v2/tokens":
            if parse_qs(asked.body.decode()) != {"tenant": ["default"], "name": ["gateway"], "password": ["p&ss word"]}:
                return _NO
            self.sessions += 1
            return {"token": "umc-1"}
        if (asked.method, asked.path) == ("DELETE", "/umc/api/tokens/umc-1"):
            self.sessions -= 1
            return {}
        if asked.headers["authorization"] != "UMC umc-1":
            return _NO
        if asked.path != "/abs/api/databases/United%20Motors/find":
            return {"status": "OK", "items": [self.held[asked.path.removeprefix("/abs/api/models/United%20Motors/")]]}
        rows, start = self.held[asked.query["kind"]], int(asked.query.get("pagetoken", 0))
        end = start + int(asked.query["pagesize"])
        return {"status": "OK", "items": rows[start:end]} | ({"next_pagetoken": str(end)} if end < len(rows) else {})


PRODUCTS = {kind.__name__.lower(): kind for kind in (ServiceNow, LeanIX, GitLab, Jira, Egeria, Camunda, Aris)}


def loaded(home):
    home.approve("it")
    assert home.ingest("it")["status"] == "committed"
    return home.graph(quarantined=False)
