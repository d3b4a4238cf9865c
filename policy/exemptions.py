"""Reads a treatment as a policy writes it, where `scan without ip` switches off one detector for one field."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from policy.mapping import Declared, Exemption, Treatment

# A detector that is not listed here always runs. Those for secrets are left out, and so are `url` and `dsn`,
# since either may carry a password.
STRUCTURED = ("account", "card", "email", "host", "iban", "ip", "mac", "national_id", "path", "phone", "ssn")
SWITCHABLE = {Treatment.SCAN: ("address", "name", *STRUCTURED), Treatment.KEEP: STRUCTURED}

_EXEMPTIONS = (Exemption(treatment, detector) for treatment, each in SWITCHABLE.items() for detector in each)
_SPELLINGS: dict[str, Declared] = {str(declared): declared for declared in (*Treatment, *_EXEMPTIONS)}


def _read(written: object) -> Declared:
    if isinstance(written, str) and written in _SPELLINGS:
        return _SPELLINGS[written]
    for treatment, detectors in SWITCHABLE.items():
        if isinstance(written, str) and written.startswith(f"{treatment} without "):
            raise ValueError(
                f"must name one detector after `{treatment} without`: {', '.join(sorted(detectors))}; "
                "those for secrets, URLs and ids cannot be switched off"
            )
    raise ValueError("must be 'scan', 'keep', 'pseudonymize', 'year' or 'drop', or a form such as 'scan without ip'")


WrittenTreatment = Annotated[
    Declared, PlainValidator(_read), PlainSerializer(str), WithJsonSchema({"type": "string", "enum": list(_SPELLINGS)})
]
