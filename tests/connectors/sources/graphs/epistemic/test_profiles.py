import pytest

from connectors.sources.graphs.epistemic.profiles import SKELETONS
from tests.support.epistemic_reads import Reader, changed, refusal_of

CONTEXT = {"principal": "marker-p", "tenant": "marker-t", "audience": "marker-a", "policy_version": "1"}
DOCUMENTS = {
    "connection_profile_ref": {"endpoint": "tls://marker.test:9100", "graph_name": "g", "verified_context": CONTEXT},
    "auth_profile_ref": {"auth_secret": "marker-secret"},
}


def binding(documents):
    return Reader(documents).engine.binding


@pytest.mark.parametrize(
    ("endpoint", "cause"),
    [
        ("tcp://marker.test:9100", "plain TCP"),
        ("marker.test:9100", "tls:// or unix://"),
        ("tls://marker.test", "a port"),
        ("tls://marker.test:9100/marker", "`graph_name`"),
        ("tls://marker.test:9100?verify=false", "no more"),
        ("tls://marker:marker@marker.test:9100", "auth document"),
        ("unix://marker.sock", "absolute"),
        ("unix:///marker\0", "absolute"),
    ],
)
def test_an_unusable_endpoint_is_refused_by_its_cause(endpoint, cause):
    refusal = refusal_of(lambda: binding(changed(DOCUMENTS, endpoint=endpoint)), ["marker"])
    assert refusal.code == "invalid_profile" and cause in refusal.message


@pytest.mark.parametrize(
    ("context", "cause"),
    [
        ({"agent_id": "marker-other"}, "`delegation`"),
        ({"delegation": ["marker-p"]}, "`delegation`"),
        ({"oidc_token": "marker"}, "auth document"),
        ({"tenant": " "}, "`verified_context.tenant`"),
    ],
)
def test_a_context_that_the_client_would_reject_is_refused(context, cause):
    assert cause in refusal_of(lambda: binding(changed(DOCUMENTS, context=context)), ["marker"]).message


def test_spelling_and_secrets_are_not_bound():
    context = {
        "agent_id": "marker-p",
        "policy_version": 1,
        "scopes": "node:read, graph:read edge:read cdc:read ledger:read",
    }
    typed = changed(DOCUMENTS, endpoint="TLS://Marker.Test:9100/", context=context)
    assert binding(typed | {"auth_profile_ref": {"auth_secret": "new", "oidc_token": "a.b.c"}}) == binding(DOCUMENTS)


@pytest.mark.parametrize(
    "change",
    [
        {"endpoint": "tls://marker.test:9101"},
        {"graph_name": "h"},
        {"context": {"roles": ["auditor"]}},
        {"context": {"agent_id": "other", "delegation": ["marker-p", "other"]}},
    ],
)
def test_the_endpoint_the_graph_and_the_context_are_bound(change):
    assert binding(changed(DOCUMENTS, **change)) != binding(DOCUMENTS)


def test_references_that_are_missing_or_of_no_use_are_refused():
    unsigned = {"connection_profile_ref": DOCUMENTS["connection_profile_ref"]}
    local = changed(DOCUMENTS, endpoint="unix:///run/marker.sock") | {"tls_profile_ref": {"system_trust": True}}
    proxied = DOCUMENTS | {"tls_profile_ref": {"proxy_url_ref": "env://PROXY"}}
    assert "`auth_profile_ref`" in refusal_of(lambda: binding(unsigned)).hint
    assert "`tls_profile_ref`" in refusal_of(lambda: binding(local)).hint
    assert "proxy" in refusal_of(lambda: Reader(proxied, environ={"PROXY": "http://marker.test:3128"})).message


def test_the_skeleton_leads_nowhere():
    skeleton = {"connection_profile_ref": SKELETONS["connection"], "auth_profile_ref": SKELETONS["auth"]}
    assert "`endpoint`" in refusal_of(lambda: binding(skeleton)).message
