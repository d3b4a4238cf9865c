"""The properties that hold a node's own ACL. They are read, and never stored as properties."""

from collections.abc import Iterator

from policy.graphs.claims import Claim
from policy.graphs.survey import Survey


def acl_properties(survey: Survey, claim: Claim) -> tuple[str, ...]:
    """A node is read under one of its labels, and the ACL of each other label that it may have holds too."""
    return tuple(sorted(set(_named(survey, claim.label.name, *claim.further))))


def unreadable(survey: Survey, claim: Claim) -> tuple[str, ...]:
    """Those that the label lacks, or its query leaves out. All of its nodes are then quarantined."""
    selection = claim.nodes.selection
    returned = claim.label.properties if not selection or selection.properties is None else selection.properties
    readable = {*claim.key, *returned}.intersection(claim.label.properties)
    return tuple(name for name in acl_properties(survey, claim) if name not in readable)


def every_acl_property(survey: Survey) -> set[str]:
    own = (label.access_property for label in survey.policy.labels.values())
    return set(filter(None, (survey.policy.access_property, *own)))


def _named(survey: Survey, *labels: str) -> Iterator[str]:
    return filter(None, (survey.policy.label(each).access_property or survey.policy.access_property for each in labels))
