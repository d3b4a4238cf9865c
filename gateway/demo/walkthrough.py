"""The demo's script. Each step says what will happen, and fails if something else does."""

import textwrap

from gateway.demo import catalog
from gateway.demo.api import TOKEN, SampleApi
from gateway.demo.stage import staged
from gateway.demo.terminal import WIDTH, Terminal
from gateway.home import Home

_INGEST = "graphwarden ingest plant"
_REVIEW = "graphwarden review plant"
_PARTS, _SUPPLIERS = len(catalog.PARTS), len(catalog.SUPPLIERS)


def walk_through(terminal: Terminal) -> None:
    with staged(terminal) as (home, api):
        terminal.show(
            f"A sample GraphQL API is running on this machine, over HTTPS, with {_PARTS} parts and {_SUPPLIERS} "
            "suppliers.\nIt is declared as the connection `plant`, in a temporary home that is removed afterwards."
        )
        _approve(terminal)
        _ingest(terminal)
        _change_schema(terminal, api)
        _export(terminal)
        _search(terminal, home, api)


def _approve(terminal: Terminal) -> None:
    terminal.narrate(
        "Propose. Nobody wrote a query, so Graphwarden derives keys, links and treatments from the schema."
    )
    terminal.play("graphwarden propose plant", "is pending")
    terminal.narrate("Review. Ids and e-mail addresses will be opaque, and the API keys are never requested.")
    terminal.prompt(_REVIEW)
    review = terminal.run(_REVIEW, r"(?s)ownerEmail +pseudonymize.*Not requested.*apiKey")
    terminal.show(review.partition("To approve")[0])
    terminal.narrate("Approve, with the command that ends the review. It covers exactly these two digests.")
    terminal.play(_approval_in(review), "is approved")


def _ingest(terminal: Terminal) -> None:
    terminal.narrate("Ingest. Records, links and lineage are committed together or not at all.")
    terminal.play(_INGEST, f"committed: {_PARTS + _SUPPLIERS} created")
    terminal.narrate("Ingest again. The source is the same, so no record is written.")
    terminal.play(_INGEST, f"0 created, 0 updated, {_PARTS + _SUPPLIERS} unchanged, 0 deleted")


def _change_schema(terminal: Terminal, api: SampleApi) -> None:
    terminal.narrate("The API's owners add a field to Part. Nobody approved that, so the next run is refused.")
    api.release_next_schema()
    terminal.play(_INGEST, r"Error \(schema_drift\)", status=1)
    terminal.narrate("The refused run left a new proposal. Its review shows what changed.")
    terminal.prompt(_REVIEW)
    review = terminal.run(_REVIEW, r"(?s)Changes since.*\+ +schema +Part\.inspectorEmail")
    changes = next(section for section in review.split("\n\n") if "Changes since" in section)
    terminal.show(f"...\n{changes}\n...")
    terminal.narrate("Approve the change, and the parts gain the new field.")
    terminal.play(_approval_in(review), "is approved")
    terminal.play(_INGEST, f"0 created, {_PARTS} updated, {_SUPPLIERS} unchanged")


def _export(terminal: Terminal) -> None:
    terminal.narrate("Export the graph. Here are a node and an edge: the links survive, and the identities do not.")
    terminal.prompt("graphwarden export")
    lines = terminal.run("graphwarden export", r'(?s)"type":"Part".*"type":"USES"').splitlines()
    for kind in ("Part", "USES"):
        terminal.show(_folded(next(line for line in lines if f'"type":"{kind}"' in line)))
    terminal.show(f"... and {len(lines) - 2} more lines")


def _search(terminal: Terminal, home: Home, api: SampleApi) -> None:
    terminal.narrate(
        "Search every stored byte for values from the source. The approved titles are there, and no identifier is."
    )
    stored = b"".join(file.read_bytes() for file in home.state.rglob("*") if file.is_file())
    titles = catalog.raw_values("title")
    searches = {
        "titles": titles,
        "ids": catalog.raw_values("id"),
        "e-mail addresses": catalog.raw_values("ownerEmail", "inspectorEmail", "contactEmail"),
        "credentials": {*catalog.raw_values("apiKey"), TOKEN},
        "endpoints": {api.url},
    }
    found = {value for values in searches.values() for value in values if value.encode() in stored}
    terminal.show("")
    for label, values in searches.items():
        terminal.show(f"{len(values & found)} of {len(values)} {label:17} ({min(values)}{', ...' * (len(values) > 1)})")
    if found != titles:
        raise terminal.failure()


def _approval_in(review: str) -> str:
    return review[review.rindex("graphwarden approve") :].rstrip()


def _folded(line: str) -> str:
    return "\n".join(textwrap.wrap(line.replace(',"', ', "'), WIDTH, subsequent_indent=" ", break_on_hyphens=False))
