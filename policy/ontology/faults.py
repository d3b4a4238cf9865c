"""Why an ontology cannot be read. No message repeats any of its text."""

from policy.errors import Code, Refusal

SAVE_A_PART = "Save the part of the ontology that this source needs."


def unreadable(cause: str, hint: str = "Save it from an ontology editor as Turtle or RDF/XML.") -> Refusal:
    return Refusal(Code.INVALID_PROFILE, f"`ontology_ref` {cause}.", hint)


def too_deep(most: int) -> Refusal:
    return unreadable(f"nests deeper than {most} levels")
