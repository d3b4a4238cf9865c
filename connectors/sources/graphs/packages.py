"""Where each back end's `engine` and `profiles` modules are. Only the one in use is imported."""

PACKAGES = {
    "neo4j": "connectors.sources.graphs.bolt",
    "opencypher": "connectors.sources.graphs.bolt",
    "age": "connectors.sources.graphs.age",
    "ladybug": "connectors.sources.graphs.ladybug",
    "epistemic_graph": "connectors.sources.graphs.epistemic",
}
