"""The syntax-tree nodes that a read may hold. Classes match exactly, since graphglot's writes subclass its reads."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, Final

from graphglot.ast import cypher, expressions  # type: ignore[import-untyped]

from policy.cypher.extensions import FilteredYield, FunctionCall, MapProjection, NullTest
from policy.cypher.grammar import parse
from policy.cypher.rejection import Flaw
from policy.cypher.shapes import Shape

_STATEMENTS: Final = """
    GqlProgram GqlProgram._ProgramActivitySessionCloseCommand ProcedureBody StatementBlock
    TransactionActivity TransactionActivity._ProcedureSpecificationEndTransactionCommand
    CompositeQueryExpression CompositeQueryExpression._QueryConjunctionElement QueryConjunction SetOperator
    AmbientLinearQueryStatement AmbientLinearQueryStatement._SimpleLinearQueryStatementPrimitiveResultStatement
    SimpleLinearQueryStatement NestedQuerySpecification
"""
_CLAUSES: Final = """
    SimpleMatchStatement OptionalMatchStatement OptionalOperand WhereClause ForStatement ForItem ForItemAlias
    PrimitiveResultStatement PrimitiveResultStatement._ReturnStatementOrderByAndPageStatement
    ReturnStatement ReturnStatementBody ReturnItemList ReturnItem ReturnItemAlias SetQuantifier Asterisk
    ReturnStatementBody._SetQuantifierAsteriskGroupByClause
    ReturnStatementBody._SetQuantifierReturnItemListGroupByClause
    OrderByAndPageStatement OrderByAndPageStatement._OrderByClauseOffsetClauseLimitClause
    OrderByAndPageStatement._OffsetClauseLimitClause
    OrderByClause SortSpecificationList SortSpecification OrderingSpecification OffsetClause LimitClause
    CallProcedureStatement NamedProcedureCall CatalogProcedureParentAndName ProcedureArgumentList
    YieldClause YieldItemList YieldItem YieldItemAlias
    InlineProcedureCall NestedProcedureSpecification VariableScopeClause BindingVariableReferenceList
"""
_PATTERNS: Final = """
    GraphPatternBindingTable GraphPattern GraphPatternWhereClause PathPatternList PathPattern PathTerm
    PathVariableDeclaration NodePattern AbbreviatedEdgePattern
    FullEdgePointingLeft FullEdgePointingRight FullEdgeAnyDirection FullEdgeLeftOrRight
    QuantifiedPathPrimary FixedQuantifier GeneralQuantifier
    ElementPatternFiller ElementVariableDeclaration ElementPatternWhereClause ElementPropertySpecification
    PropertyKeyValuePairList PropertyKeyValuePair IsLabelExpression LabelExpression LabelTerm LabelName
    LabelNegation WildcardLabel ParenthesizedLabelExpression
"""
_VALUES: Final = """
    Identifier BindingVariableReference PropertyReference PropertyName GeneralValueSpecification
    GeneralParameterReference NullLiteral BooleanLiteral CharacterStringLiteral UnsignedInteger UnsignedNumericLiteral
    ListValueConstructorByEnumeration ListElementList RecordConstructor FieldsSpecification FieldList Field
    ParenthesizedValueExpression ListValueExpression CharacterStringValueExpression
    ArithmeticValueExpression ArithmeticValueExpression._SignedTerm ArithmeticTerm ArithmeticTerm._MultiplicativeFactor
    ArithmeticFactor NumericValueExpression Term Term._MultiplicativeFactor Factor ModulusExpression PowerFunction
    BooleanValueExpression BooleanValueExpression._OpBooleanTerm BooleanTerm BooleanFactor BooleanTest
    ParenthesizedBooleanValueExpression ComparisonPredicate ComparisonPredicatePart2 NullPredicate NullPredicatePart2
    LabeledPredicate LabeledPredicatePart2 IsLabeledOrColon IsLabeledOrColon._Colon
    ExistsPredicate ExistsPredicate._ExistsGraphPattern ExistsPredicate._ExistsMatchStatementBlock MatchStatementBlock
    SearchedCase SearchedWhenClause SimpleCase SimpleWhenClause WhenOperandList ElseClause
"""
_CYPHER: Final = """
    CypherWithStatement CypherChainedComparison CypherPredicateComparison CypherPatternPredicate
    CypherPatternComprehension CypherSimpleCase CypherWhenClause CypherSliceExpression CypherSubscriptExpression
    CypherReduce InPredicate ListComprehension ListPredicateFunction RegexMatchPredicate StringMatchPredicate
"""
ALLOWED: Final = frozenset(
    {
        *attrgetter(*(_STATEMENTS + _CLAUSES + _PATTERNS + _VALUES).split())(expressions),
        *attrgetter(*_CYPHER.split())(cypher),
        FilteredYield,
        FunctionCall,
        MapProjection,
        NullTest,
    }
)


@lru_cache(maxsize=256)
def require_reading_shape(shape: Shape) -> None:
    require_allowed(parse(shape))


def require_allowed(tree: Any) -> None:
    for node in tree.dfs():
        if type(node) not in ALLOWED:
            raise Flaw("holds a clause or an expression that is not allowed", node.source_span and node.source_span[0])
