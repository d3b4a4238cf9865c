"""The store of record: the graph, its lineage and outbox, and the approvals."""
