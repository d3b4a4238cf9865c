"""epistemic-graph, through its makers' client."""
