"""Checks the audit chain. It spans every tenant and needs the keys, so only the command line offers it."""

from approvals.audit import Head, verify_chain
from gateway.instance import Gateway
from gateway.store.ledger import audit_entries


def verify_audit(gateway: Gateway, exported: Head | None = None) -> Head | None:
    signer = gateway.keyring().signer("audit")
    with gateway.database.read() as store:
        return verify_chain(audit_entries(store), signer, exported)
