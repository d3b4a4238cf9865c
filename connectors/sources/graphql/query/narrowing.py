"""Prints a query again with only some of its fields, for the read that confirms absences."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from graphql import language as ast
from graphql import print_ast, strip_ignored_characters

from connectors.sources.graphql.query.tree import Field, Fragment, Query
from connectors.sources.graphql.query.values import value_of, variables_in
from policy.paths import Path


def narrowed(query: Query, wanted: Iterable[Path]) -> str | None:
    """None if that saves nothing, or leaves a variable unused, which a source would refuse."""
    kept = {path[:length] for path in wanted for length in range(1, len(path) + 1)}
    fields = [field for field in query.root.descendants() if field.path in kept]
    if len(fields) == sum(1 for _ in query.root.descendants()):
        return None
    directives = [*(query.operation.directives or ()), *(each for field in fields for each in _directives(field))]
    passed = [value_of(argument.value) for directive in directives for argument in directive.arguments or ()]
    if variables_in([*passed, *(dict(field.arguments) for field in fields)]) != query.variables.keys():
        return None
    return strip_ignored_characters(print_ast(replace(query.operation, selection_set=_selection(query.root, kept))))


def _directives(field: Field) -> Iterator[ast.DirectiveNode]:
    yield from (field.node.directives or ()) if field.node else ()
    for fragment in field.fragments:
        yield from fragment.directives


def _selection(parent: Field, kept: Collection[Path]) -> ast.SelectionSetNode:
    selections: list[ast.SelectionNode] = []
    wanted = (field for field in parent.children if field.path in kept)
    for fragments, fields in groupby(wanted, lambda field: field.fragments):
        nodes: list[ast.SelectionNode] = [
            replace(field.node, selection_set=_selection(field, kept) if field.children else None)
            for field in fields
            if field.node
        ]
        for fragment in reversed(fragments):
            nodes = [_inline(fragment, nodes)]
        selections += nodes
    return ast.SelectionSetNode(selections=tuple(selections) or (ast.FieldNode(name=ast.NameNode(value="__typename")),))


def _inline(fragment: Fragment, selections: list[ast.SelectionNode]) -> ast.InlineFragmentNode:
    return ast.InlineFragmentNode(
        type_condition=ast.NamedTypeNode(name=ast.NameNode(value=fragment.condition)) if fragment.condition else None,
        directives=fragment.directives,
        selection_set=ast.SelectionSetNode(selections=tuple(selections)),
    )
