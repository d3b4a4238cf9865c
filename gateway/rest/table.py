"""Every route of the API. Each is named after its action, and only hands the request on."""

from gateway.rest.change_routes import CHANGE_ROUTES
from gateway.rest.connection_routes import CONNECTION_ROUTES
from gateway.rest.custody_routes import CUSTODY_ROUTES
from gateway.rest.etl_routes import ETL_ROUTES
from gateway.rest.graph_routes import GRAPH_ROUTES
from gateway.rest.job_routes import JOB_ROUTES
from gateway.rest.probe_routes import PROBE_ROUTES
from gateway.rest.proposal_routes import PROPOSAL_ROUTES
from gateway.rest.route import Routes
from gateway.rest.sink_routes import SINK_ROUTES
from gateway.rest.sparql_routes import SPARQL_ROUTES
from gateway.rest.token_routes import TOKEN_ROUTES
from gateway.rest.twin_routes import TWIN_ROUTES
from gateway.rest.upload_routes import UPLOAD_ROUTES
from gateway.rest.writeback_routes import WRITEBACK_ROUTES

TABLE = Routes(
    PROBE_ROUTES
    + CONNECTION_ROUTES
    + PROPOSAL_ROUTES
    + JOB_ROUTES
    + GRAPH_ROUTES
    + CHANGE_ROUTES
    + CUSTODY_ROUTES
    + TOKEN_ROUTES
    + SINK_ROUTES
    + ETL_ROUTES
    + WRITEBACK_ROUTES
    + SPARQL_ROUTES
    + UPLOAD_ROUTES
    + TWIN_ROUTES
)
