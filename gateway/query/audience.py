"""Who may see a record. Records that are alike in this share one `Audience`, which a query judges once."""

from collections.abc import Mapping
from weakref import WeakValueDictionary

from gateway.readers import Source
from policy.access import Access, Principal, Reader
from policy.envelope import ChangeEnvelope


class Audience:
    __slots__ = ("__weakref__", "access", "source")

    def __init__(self, source: Source, access: Access) -> None:
        self.source, self.access = source, access


class Audiences:
    """One goes with its last record, since its ACL may name someone who has been erased."""

    def __init__(self) -> None:
        self._known = WeakValueDictionary[tuple[Source, Access], Audience]()

    def of(self, record: ChangeEnvelope) -> Audience:
        key = (record.tenant, record.source_system), record.access
        return self._known.get(key) or self._known.setdefault(key, Audience(*key))


class Verdicts(dict[Audience | None, bool]):
    """Whether one reader belongs to each. None is the audience of a record that is absent."""

    def __init__(self, readers: Mapping[Source, Reader], principals: Mapping[Source, Principal]) -> None:
        """Both have the sources that the reader reaches, and no others."""
        self._readers, self._principals = readers, principals
        self[None] = False

    def __missing__(self, audience: Audience) -> bool:
        reader = self._readers.get(audience.source)
        verdict = reader is not None and reader.may_see(audience.access, self._principals[audience.source])
        self[audience] = verdict
        return verdict
