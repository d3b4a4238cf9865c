"""Every example document in the manual is one that the product takes."""

import json
import re
import tomllib
from functools import partial
from pkgutil import resolve_name

import pytest
import yaml

from gateway.cli.schemas import _FORMATS
from gateway.settings import load_settings
from policy.documents import validate
from policy.errors import Refusal
from tests.manual.pages import ROOT, blocks, each_page, spans

GRAPHQL = "policy.graphql.document:"
PARTS = {
    "link": GRAPHQL + "Link",
    "operation": GRAPHQL + "Operation",
    "for_each": GRAPHQL + "ForEach",
    "oidc": "gateway.signin.profile:OidcProfile",
    "token request": "gateway.actions.tokens:TokenRequest",
    "query request": "gateway.query.request:QueryRequest",
    "etl request": "gateway.rest.twin_routes:GraphEtlRequest",
    "sync request": "gateway.rest.twin_routes:SyncRequest",
    "writeback api": "policy.writeback.api:Api",
}
MODELS = {name.removesuffix("/v1"): model for name, model in _FORMATS.items()} | PARTS
SITE = {"path": "/sites", "paging": "link", "key": "id"}
OPERATION = {"query": "{ a }", "root_path": "a", "mappings": {"a": {}}}
# A few keys of a larger model, with the rest that it needs.
EXCERPTS = {
    "operation keys": ("operation", lambda keys: OPERATION | keys),
    "operations": ("operation", lambda by_name: next(iter(by_name.values()))),
    "for_each member": ("for_each", lambda member: member.get("for_each")),
    "rest tables": ("rest-policy", lambda tables: {"tables": {"Site": SITE} | tables}),
    "added connection": ("declaration", lambda call: {key: call[key] for key in call if key != "action"}),
}
# What a page's examples may be, besides settings and declarations. Any other page's may be of any published format.
KINDS = {
    "access": ["file-policy", "token request"],
    "files": ["file-connection", "file-policy"],
    "github": ["graphql-connection", "graphql-auth", "link", "for_each member"],
    "graph-policies": ["property-graph-policy"],
    "graphql": ["graphql-document-policy"],
    "graphql-reading": ["operation keys", "operations"],
    "intake": ["intake-connection"],
    "mcp": ["added connection", "sync request"],
    "queries": ["query request"],
    "rest": ["rest-policy", "rest tables"],
    "sign-in": ["oidc"],
    "sinks": ["sink-clearance", "etl request"],
    "sparql": ["sparql-endpoint", "rest-auth", "sparql-policy"],
    "sql": ["sql-connection", "database-auth", "sql-policy"],
    "tables": ["sql-policy"],
    "writeback": ["writeback-policy", "writeback api"],
}
# By their first key: what the product prints, other programs' settings, and flat variables, which may be anything.
UNCHECKED = {
    "api": ["type"],
    "cli": ["error"],
    "events": ["event", "events"],
    "manifest": ["format"],
    "mcp": ["mcpServers", "error"],
    "operations": ["scrape_configs", "route"],
    "plugins": ["project"],
    "queries": ["rows"],
    "schedules": ["text"],
    "search-mirror": ["indices", "element"],
    "secrets": ["site"],
}
# In prose, most objects are a record's values. A document is known by its first key.
_INLINE = re.compile(r'\{"(profile_format|endpoint|uri|path|db_path|user|headers|ca_bundle_ref|governance)"')
_WRITTEN = re.compile(r"<<'(\w+)'\n(\{.*?)^\1$|echo '(\{.*?\})' >", re.DOTALL | re.MULTILINE)


def json_values(text):
    """A block may hold several documents, or one member of an object."""
    text = f"{{{text}}}" if text.startswith('"') else text
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        yield value
        text = text[end:]


def examples(text):
    yield from (json.loads(span) for span in spans(text) if _INLINE.match(span))
    for language, content in blocks(text):
        if language == "json":
            yield from json_values(content)
        elif language == "toml":
            yield tomllib.loads(content)
        elif language == "yaml":
            yield yaml.safe_load(content)
        elif language == "sh":
            yield from written_by(content)


def written_by(script):
    """The .json files that a script writes."""
    for found in _WRITTEN.finditer(script):
        line = script[script.rfind("\n", 0, found.start()) + 1 : script.index("\n", found.start())]
        if re.search(r"\.json\b", line):
            yield json.loads(found[2] or found[3])


def complaint(kind, example):
    kind, completed = EXCERPTS.get(kind, (kind, dict))
    is_settings = kind == "config"
    read = (
        partial(load_settings, environ={}) if is_settings else partial(validate, resolve_name(MODELS[kind]), what=kind)
    )
    try:
        read(completed(example))
    except Refusal as refusal:
        return refusal.message
    return None


def complaints(page, example):
    """None if it is of one of the page's kinds."""
    published = [name for name in MODELS if name not in PARTS]
    found = []
    for kind in [*KINDS.get(page, published), "config", "declaration", "sink"]:
        if (message := complaint(kind, example)) is None:
            return None
        found.append(message)
    return found


@each_page
def test_its_examples_are_valid(page):
    for example in examples(page.read_text()):
        if next(iter(example)) not in UNCHECKED.get(page.stem, ()):
            assert complaints(page.stem, example) is None, example


def test_the_example_policy_for_github_is_valid():
    assert complaints("graphql", json.loads((ROOT / "docs/examples/github-policy.json").read_text())) is None


@pytest.mark.parametrize("page", ["tutorial", *KINDS])
def test_a_misspelt_key_is_found(page):
    assert complaints(page, {"governance": {"acess": {}}})
