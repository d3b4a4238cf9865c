"""What a policy and recalled choices read of a graph. No heuristic runs here."""

from math import inf

from policy.graphs import words
from policy.graphs.claims import Share, claim, hops_between
from policy.graphs.holders import Holder, edge_holders, node_holder
from policy.graphs.references import References
from policy.graphs.survey import Key, Label, Survey
from policy.graphs.words import Word
from policy.mapping import Recall
from policy.schema import Name


class Layout:
    """Each choice that it uses is about an element of the schema's slice, so the same slice uses the same choices."""

    def __init__(self, survey: Survey, recall: Recall) -> None:
        self.survey = survey
        self.used: dict[Name, str] = {}
        self._recall = recall
        self.claims = claim(survey, self._in_precedence(), self._key)
        real = hops_between(survey, self.claims)
        self.hops = [hop for hop in real if self.word(words.route(*hop))]
        self.unapproved_hops = sorted(set(real).difference(self.hops))
        references = References(self.claims)
        self.nodes = {name: node_holder(survey, self.claims[name], references) for name in sorted(self.claims)}
        self.edges = edge_holders(survey, self.hops, references)
        self.node_allowlists = {name: self._allowlist(holder) for name, holder in self.nodes.items()}
        self.edge_allowlists = {name: self._allowlist(holder) for name, holder in self.edges.items()}
        self.suggestions = {} if survey.policy.drift_scope == "selection" else self._suggestions()

    def word(self, name: Name) -> str | None:
        if word := self._recall(name):
            self.used[name] = word
        return word

    def _in_precedence(self) -> list[Label]:
        policy = self.survey.policy
        stated = {name: at for at, name in enumerate(policy.label_precedence)}
        ranks = {name: int(word) for name in self.survey.labels if (word := self.word(words.rank(name)))}
        # A label that came after the approval is not read, whatever its key, unless `labels` names it.
        names = self.survey.labels if policy.labels else ranks
        ordered = sorted(names, key=lambda name: (stated.get(name, inf), ranks.get(name, inf), name))
        return [self.survey.labels[name] for name in ordered]

    def _key(self, share: Share) -> Key:
        """A key that was chosen stands even if the label has since gained the policy's common one."""
        label = share.label
        keys = (*self.survey.constraints(label), *zip(label.properties))
        chosen = (key for key in keys if self.word(words.key(label.name, key)) and label.can_be_known_by(key))
        return next(chosen, self.survey.stated_key(label))

    def _allowlist(self, holder: Holder) -> list[str]:
        return [name for name in holder.properties if self.word(holder.choice(name))]

    def _suggestions(self) -> dict[str, str]:
        unread = (label for label in self.survey.labels.values() if label.name not in self.claims)
        pairs = ((label.name, name) for label in unread for name in label.properties)
        return dict(pair for pair in pairs if self.word(words.suggestion(*pair)) == Word.UNIQUE)
