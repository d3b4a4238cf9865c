"""Orders labels by how well each would serve as the type of a node that has several."""

from math import inf

from policy.graphs import words
from policy.graphs.survey import Label, Survey
from policy.mapping import Recall
from policy.ontology.matching import folded, is_class

_NO_TYPES = frozenset(
    """node entity resource thing base basenode object item record element vertex data active inactive current latest
    archived deleted draft new old legacy test temp verified public private""".split()  # noqa: SIM905
)


def in_precedence(survey: Survey, standing: Recall) -> list[Label]:
    stated = {name: at for at, name in enumerate(survey.policy.label_precedence)}

    def place(label: Label) -> tuple[object, ...]:
        return stated.get(label.name, inf), float(standing(words.rank(label.name)) or inf), _faults(survey, label)

    return sorted(survey.labels.values(), key=place)


def _faults(survey: Survey, label: Label) -> tuple[bool, bool, bool, bool, bool, int, str]:
    """The broader label wins, so that a `Person` keeps its identity when it becomes an `Actor` too."""
    keys = [key] if (key := survey.stated_key(label)) else survey.constraints(label)
    return (
        not keys,
        not any(all(part in kind.properties for kind in label.kinds for part in key) for key in keys),
        label.name.startswith("_") or folded(label.name) in _NO_TYPES,
        all(len(kind.labels) > 1 for kind in label.kinds),
        not is_class(label.name),
        -len({kind.labels for kind in label.kinds}),
        label.name,
    )
