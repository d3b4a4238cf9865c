"""Checks the audit chain. It spans every tenant and needs the keys, so only the command line offers it."""

from approvals.audit import Head
from gateway.instance import Gateway
from gateway.store.ledger import StoreLedger


def verify_audit(gateway: Gateway, exported: Head | None = None) -> Head | None:
    keyring = gateway.keyring()
    with gateway.database.read() as store:
        return StoreLedger(store, keyring).verify(exported)
