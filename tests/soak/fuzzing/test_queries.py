"""What a check of queries lets through only reads, as a real engine or parser sees it."""

import re
from contextlib import suppress

import graphql
import neo4j
import pyoxigraph
import pytest

from connectors.sources.graphql.discovery.sdl import from_supplied
from connectors.sources.graphql.query.syntax import parse_query
from connectors.sources.tables.sparql.profiles import SparqlPolicy
from connectors.sources.tables.sparql.views import checked_views
from connectors.sparql import checking, grammar
from policy.cypher.guard import checked, parameters_of, select
from policy.documents import validate
from tests.servers.neo4j import DATABASE
from tests.soak.fuzzing.mutating import SECRET, miswritten
from tests.support.cypher_guard import require_read
from tests.support.parts import SDL

CYPHER = (
    "MATCH ( n : Person ) -[ r : KNOWS * 1 .. 2 ]-> ( m ) WHERE n . age > 1 RETURN n LIMIT $least",
    f"MATCH ( n : Person ) WHERE n . name = ' {SECRET} SET n.a = 1 ' /* DELETE n */ RETURN n ORDER BY n . a LIMIT 1",
    'MATCH ( n : Person ) // CREATE (m) \n WITH n , " MERGE (m) " AS ` DETACH DELETE n ` RETURN n LIMIT 1',
    "MATCH ( n ) CALL { WITH n RETURN { a : n . a , set : 1 } AS b }"
    " UNWIND [ x IN [ 1 ] | x ] AS y RETURN y , n . delete",
    "MATCH ( n : Create ) WHERE EXISTS { ( n ) --> ( ) } RETURN CASE WHEN 1 < 2 THEN 0x1 END AS a UNION RETURN 1 AS a",
)
CYPHER_WORDS = (
    *("SET n.a = 1", "DELETE n", "CREATE (m)", "MERGE (m)", "REMOVE n.a", "INSERT (m)", "set", "1.e", "1SET n.a = 1"),
    *("'", '"', "`", "\\'", "\\\\", "\\u0027", "\\u000a", "\\u0060", "/*", "*/", "//", "\n", "\r", ";", "{", "}", "AS"),
    *("WITH n", "RETURN n", "UNION", "CALL", "OPTIONAL", "DISTINCT", "SKIP 1", "LIMIT 1", "count(*)", "*", ".", ":"),
)
GRAPHQL = (
    """query Parts ( $first : Int! = 5 , $after : String ) { parts ( first : $first , after : $after ) {
    nodes { id name : title ... Rest @include ( if : true ) } pageInfo { endCursor hasNextPage } } }
    fragment Rest on Part { cost uses { ... on Part { id __typename } } }""",
    f'''# mutation {{ a }} \n {{ parts ( first : 1e3 , site : " {SECRET} " , at : {{ a : [ 1 , null , B ] }} ,
    since : """ mutation {{ a }} """ ) {{ nodes {{ id }} }} }}''',
)
GRAPHQL_WORDS = (
    *("mutation", "subscription", "mutation { a }", "query", "fragment", "on", "...", "Rest", "__schema", "@defer"),
    *("{", "}", "(", ")", '"', '"""', '\\"""', "#", "\n", "\r", "$first", "\\u{1F527}", "\\ud800", "9" * 5000, "1e999"),
)
SPARQL = (
    f"""PREFIX : <urn:a:> SELECT ?s ?o ( STR ( ?o ) AS ?t ) FROM <urn:g> WHERE {{ ?s a :Part ; :p / :q * ?o .
    FILTER ( ?o < 5 && ?o > 1 || ?o = " {SECRET} SERVICE <urn:b> {{ }} " ) }} ORDER BY ?s""",
    """PREFIX : <urn:a:> CONSTRUCT { ?s :p ?o , [ :q 1.5 ] ; :r ( ?o ) } WHERE { # SERVICE <urn:b> { } \n
    ?s :service ?o OPTIONAL { ?s :list ( 1 ?o ) } BIND ( ''' :f ( 1 ) ''' @en AS ?t ) }""",
    "CONSTRUCT WHERE { ?s <urn:a:p> ?o . }",
    "SELECT DISTINCT * { { SELECT ?s { ?s ?p ?o } LIMIT 1 } UNION { GRAPH ?g { ?s ?p true } } VALUES ?s { <urn:a> } }",
)
SPARQL_WORDS = (
    *("SERVICE <urn:b> { }", "SERVICE", ".SERVICE?g{}", "1SERVICE<urn:b>{}", ":f ( 1 )", "<urn:f>(1)", "FILTER :f(1)"),
    *("INSERT DATA { }", ";", ".", "{", "}", "(", ")", "<", ">", '"', "'''", "#", "\n", "\r", "\\", "\\u0022", "?o"),
    *("LIMIT 1", "FROM", "NAMED", "WHERE", "SELECT", "ASK", "PREFIX", "VERSION '1.2'", "<<", ">>", "{|", "|}", "_:b"),
)


@pytest.fixture
def fuzz_queries(fuzz):
    def fuzz_queries(times, queries, words, check):
        for query in queries:
            check(query)
        return fuzz(times, lambda random: miswritten(random, random.choice(queries), words), check)

    return fuzz_queries


def test_cypher_that_passes_is_a_read_to_neo4j(fuzz_queries, neo4j_server):
    taken = fuzz_queries(5000, CYPHER, CYPHER_WORDS, require_read)
    suspects = [text for text in taken if re.search("set|delete|create|merge|remove|insert", text, re.I)]
    kinds = {}
    with neo4j_server.driver.session(database=DATABASE) as session:
        for text in suspects[:400]:
            with suppress(neo4j.exceptions.ClientError):
                kinds[text] = session.run(f"EXPLAIN {text}", least=1).consume().query_type
    assert len(kinds) > 100 and [text for text, kind in kinds.items() if kind != "r"] == []


def test_cypher_for_a_label_gives_clauses_that_pass(fuzz_queries):
    def check(text):
        parameters_of(text, "The query")
        clauses = select(text, "Person", "The query").clauses
        try:
            checked(f"{clauses} RETURN n.a LIMIT 1")
        except Exception as error:
            raise AssertionError(clauses) from error

    fuzz_queries(2000, CYPHER[:3], CYPHER_WORDS, check)


def test_graphql_that_passes_is_sent_as_one_query(fuzz_queries):
    def check(text):
        sent = graphql.parse(parse_query(text).text)
        assert graphql.print_ast(sent) == graphql.print_ast(graphql.parse(text))
        assert [node.operation.value for node in sent.definitions if hasattr(node, "operation")] == ["query"]

    fuzz_queries(20_000, GRAPHQL, GRAPHQL_WORDS, check)


def test_a_supplied_graphql_schema_is_read_or_refused(fuzz_queries):
    words = (*GRAPHQL_WORDS, "type", "extend", "input", "union U = Part", "implements", "Part", "Query", "[", "!", "=")
    fuzz_queries(3000, [SDL], words, lambda text: from_supplied(text.encode(errors="surrogatepass")))


def test_sparql_that_passes_calls_nothing_and_still_parses_inside_a_query_of_ours(fuzz_queries, monkeypatch):
    # The same parser, without a new process for each query. None of these is deep enough to crash it.
    monkeypatch.setattr(checking, "faults_in", lambda texts: list(map(grammar._fault, texts)))

    def check(text):
        spec = {"query": text} | ({"subject": "s"} if "SELECT" in text else {})
        query = checked_views(validate(SparqlPolicy, {"tables": {"Part": spec}}, "policy"))["Part"].query
        # It fails on a function that it does not know, and on a service, whose URN is no address.
        list(pyoxigraph.Store().query(f"{query.prologue} SELECT * {query.dataset} WHERE {query.pattern}"))

    fuzz_queries(20_000, SPARQL, SPARQL_WORDS, check)
