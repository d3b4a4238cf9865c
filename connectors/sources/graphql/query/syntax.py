"""Parses a query and refuses all that is not one plain, finite read. No schema is needed."""

from collections.abc import Iterable, Iterator, Sequence

from graphql import GraphQLError, parse, strip_ignored_characters
from graphql import language as ast

from connectors.sources.graphql.query.tree import TYPENAME, Declared, Field, Fragment, Query
from connectors.sources.graphql.query.values import Variable, leaves, value_of, written_type
from connectors.sources.graphql.refusals import listed, rejected
from policy.errors import Refusal
from policy.paths import Path

MAX_CHARACTERS = 200_000
MAX_TOKENS = 20_000
MAX_DEPTH = 48
MAX_EXPANDED_SIZE = 10_000
_SMALLER = "Select less, or split the query into several operations."


def parse_query(text: str) -> Query:
    operation, fragments = _definitions(_parse(text))
    expansion = _Expansion(fragments)
    expansion.directives(operation.directives)
    root = Field((), "", None, {}, (), tuple(expansion.fields(operation.selection_set, (), (), (), 1)))
    if unused := [fragment for name, fragment in fragments.items() if name not in expansion.spread]:
        raise rejected(f"the fragment{_at(unused[0])} is never used", "Remove it.")
    variables = _variables(operation, expansion.used)
    return Query(strip_ignored_characters(text), operation, variables, root, expansion.size)


def _parse(text: str) -> ast.DocumentNode:
    if len(text) > MAX_CHARACTERS:
        raise rejected(f"the query is longer than {MAX_CHARACTERS:,} characters", _SMALLER)
    try:
        _require_small(ast.Lexer(ast.Source(text)))
        return parse(text, allow_empty_selection_sets=False)
    except GraphQLError as error:
        spot = "".join(f" at line {line}, column {column}" for line, column in (error.locations or ())[:1])
    raise rejected(f"the query is not valid GraphQL{spot}", "Correct its syntax.")


def _require_small(lexer: ast.Lexer) -> None:
    """Runs before the parser, which recurses."""
    depth = 0
    for _ in range(MAX_TOKENS + 1):
        kind = lexer.advance().kind
        if kind is ast.TokenKind.EOF:
            return
        depth += (kind.value in ("{", "[")) - (kind.value in ("}", "]"))
        if depth > MAX_DEPTH:
            raise _too_deep()
    raise rejected(f"the query has more than {MAX_TOKENS:,} tokens", _SMALLER)


def _definitions(
    document: ast.DocumentNode,
) -> tuple[ast.OperationDefinitionNode, dict[str, ast.FragmentDefinitionNode]]:
    operations = [node for node in document.definitions if isinstance(node, ast.OperationDefinitionNode)]
    fragments = [node for node in document.definitions if isinstance(node, ast.FragmentDefinitionNode)]
    if other := [node.operation.value for node in operations if node.operation is not ast.OperationType.QUERY]:
        raise rejected(f"a {other[0]} is not allowed: sources are only read", "Use a query operation.")
    if len(operations) + len(fragments) < len(document.definitions):
        raise rejected("the query holds a type system definition", "Supply a schema with `discovery.sdl_ref`.")
    if len(operations) != 1:
        raise rejected("the text must hold exactly one query operation", "Give each its own entry in `operations`.")
    _require_distinct([(node.name.value, node) for node in fragments], "fragment")
    return operations[0], {node.name.value: node for node in fragments}


def _variables(operation: ast.OperationDefinitionNode, used: set[str]) -> dict[str, Declared]:
    nodes = [(node.variable.name.value, node) for node in operation.variable_definitions or ()]
    _require_distinct(nodes, "variable")
    declared = {
        name: Declared(written_type(node.type), value_of(node.default_value) if node.default_value else None)
        for name, node in nodes
    }
    if missing := used - declared.keys():
        raise rejected(f"the query uses variables that it does not declare: {listed(missing)}", "Declare them.")
    if idle := declared.keys() - used:
        raise rejected(f"the query never passes {listed(idle)} to an argument", "Use each variable, or remove it.")
    return declared


class _Expansion:
    """Expands fragments in place. It stops at the size limit, so a query that doubles at each level costs little."""

    def __init__(self, fragments: dict[str, ast.FragmentDefinitionNode]) -> None:
        self.spread: set[str] = set()
        self.used: set[str] = set()
        self._fragments = fragments
        self.size = 0

    def fields(
        self, selections: ast.SelectionSetNode, path: Path, inside: tuple[Fragment, ...], active: Path, depth: int
    ) -> Iterator[Field]:
        if depth > MAX_DEPTH:
            raise _too_deep()
        for node in selections.selections:
            self._charge(1)
            directives = self.directives(node.directives)
            if isinstance(node, ast.FieldNode):
                yield self._field(node, path, inside, active, depth)
            elif isinstance(node, ast.InlineFragmentNode):
                fragment = Fragment(node.type_condition.name.value if node.type_condition else None, directives)
                yield from self.fields(node.selection_set, path, (*inside, fragment), active, depth + 1)
            elif isinstance(node, ast.FragmentSpreadNode):
                named = self._definition(node, active)
                fragment = Fragment(named.type_condition.name.value, directives)
                yield from self.fields(
                    named.selection_set, path, (*inside, fragment), (*active, node.name.value), depth + 1
                )

    def directives(self, nodes: Iterable[ast.DirectiveNode] | None) -> tuple[ast.DirectiveNode, ...]:
        for node in nodes or ():
            if node.name.value in ("defer", "stream", "live"):
                raise rejected(f"`@{node.name.value}` is not allowed: each answer must come whole", "Remove it.")
            self._charge(1)
            self._arguments(node.arguments)
        return tuple(nodes or ())

    def _field(self, node: ast.FieldNode, path: Path, inside: tuple[Fragment, ...], active: Path, depth: int) -> Field:
        name = node.name.value
        if name.startswith("__") and name != TYPENAME:
            raise rejected(f"introspection{_at(node)} is not allowed in a query", "Only `__typename` may be selected.")
        path = (*path, (node.alias or node.name).value)
        children = self.fields(node.selection_set, path, (), active, depth + 1) if node.selection_set else ()
        return Field(path, name, node, self._arguments(node.arguments), inside, tuple(children))

    def _definition(self, spread: ast.FragmentSpreadNode, active: Path) -> ast.FragmentDefinitionNode:
        name = spread.name.value
        if name not in self._fragments:
            raise rejected(f"the fragment{_at(spread)} is not defined", "Define it in the same query.")
        if name in active:
            raise rejected(f"the fragment{_at(spread)} spreads itself", "Write out each level that you need.")
        self.spread.add(name)
        self.directives(self._fragments[name].directives)
        return self._fragments[name]

    def _arguments(self, nodes: Sequence[ast.ArgumentNode] | None) -> dict[str, object]:
        _require_distinct([(node.name.value, node) for node in nodes or ()], "argument")
        arguments = {node.name.value: value_of(node.value) for node in nodes or ()}
        self._charge(sum(map(_count, arguments.values())))
        self.used.update(value.name for _, value in leaves(arguments) if isinstance(value, Variable))
        return arguments

    def _charge(self, size: int) -> None:
        self.size += size
        if self.size > MAX_EXPANDED_SIZE:
            reason = f"with its fragments expanded, the query has more than {MAX_EXPANDED_SIZE:,} fields and values"
            raise rejected(reason, _SMALLER)


def _count(value: object) -> int:
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_count, members))


def _require_distinct(named: Sequence[tuple[str, ast.Node]], what: str) -> None:
    first = dict(reversed(named))
    for name, node in named:
        if first[name] is not node:
            raise rejected(f"the {what}{_at(node)} repeats an earlier one's name", "Keep only one.")


def _too_deep() -> Refusal:
    return rejected(f"the query nests deeper than {MAX_DEPTH} levels, counting fragments", _SMALLER)


def _at(node: ast.Node) -> str:
    return f" at line {node.loc.start_token.line}, column {node.loc.start_token.column}" if node.loc else ""
