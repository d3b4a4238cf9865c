"""What a field can be, how sure the guard is of that, and the treatment that suits it."""

from enum import IntEnum, StrEnum
from typing import Self

from msgspec import Struct

from policy.mapping import Treatment


class FieldClass(StrEnum):
    treatment: Treatment
    described: str

    def __new__(cls, value: str, treatment: Treatment, described: str) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.treatment, member.described = treatment, described
        return member

    ID = "id", Treatment.PSEUDONYMIZE, "an upstream id"
    SECRET = "secret", Treatment.DROP, "a secret"
    PERSON_NAME = "person_name", Treatment.PSEUDONYMIZE, "a person's name"
    ACCOUNT = "account", Treatment.PSEUDONYMIZE, "a login or account identifier"
    EMAIL = "email", Treatment.PSEUDONYMIZE, "an e-mail address"
    PHONE = "phone", Treatment.PSEUDONYMIZE, "a phone number"
    ADDRESS = "address", Treatment.PSEUDONYMIZE, "an address or a person's location"
    IP = "ip", Treatment.PSEUDONYMIZE, "a network address"
    HOST = "host", Treatment.PSEUDONYMIZE, "a host or database name"
    URL = "url", Treatment.PSEUDONYMIZE, "a URL"
    PATH = "path", Treatment.PSEUDONYMIZE, "a file path"
    ATTRIBUTE = "attribute", Treatment.PSEUDONYMIZE, "the value of a custom field, which may be anything"
    TRAIT = "trait", Treatment.PSEUDONYMIZE, "a person's gender, age, nationality or pay"
    BIRTH_DATE = "birth_date", Treatment.YEAR, "a birth date"
    SPECIAL_CATEGORY = "special_category", Treatment.DROP, "special-category data"
    PROSE = "prose", Treatment.SCAN, "prose"
    TEXT = "text", Treatment.SCAN, "plain text"
    PLACE = "place", Treatment.KEEP, "the name of a place or a language"
    PLAIN = "plain", Treatment.KEEP, "a plain value"

    @property
    def is_sensitive(self) -> bool:
        return self.treatment not in READABLE


READABLE = (Treatment.SCAN, Treatment.KEEP)


class Evidence(IntEnum):
    NONE = 0
    WEAK = 1
    """Enough to propose the safe treatment, which a policy may overrule."""
    SOLID = 2
    """Enough to refuse a policy."""


class Finding(Struct, frozen=True):
    field_class: FieldClass
    evidence: Evidence = Evidence.WEAK
