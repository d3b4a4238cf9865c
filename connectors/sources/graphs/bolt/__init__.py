"""Neo4j, and other servers that speak openCypher over Bolt."""
