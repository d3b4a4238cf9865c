package graphwarden;

import java.util.*;
import java.util.stream.Stream;
import org.neo4j.common.DependencyResolver;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.event.TransactionData;
import org.neo4j.graphdb.event.TransactionEventListenerAdapter;
import org.neo4j.kernel.api.exceptions.Status;
import org.neo4j.procedure.*;

/**
 * A stand-in for Enterprise's db.cdc procedures, to their documented contract, without selectors and metadata.
 *
 * Until test.capture sets a mode, they fail as they do on Community, and no transaction is listened to.
 */
public class Capture {
    public static class Position {
        public String id;

        Position(int position) {
            id = Base64.getEncoder().encodeToString((history + "/" + position).getBytes());
        }
    }

    public static class Change {
        public String id;
        public long txId, seq;
        public Map<String, Object> metadata, event;
    }

    static class Failure extends RuntimeException implements Status.HasStatus {
        private final Status status;

        Failure(Status status) {
            super(status.code().description());
            this.status = status;
        }

        public Status status() {
            return status;
        }
    }

    static class Listener extends TransactionEventListenerAdapter<List<Map<String, Object>>> {
        public List<Map<String, Object>> beforeCommit(
                TransactionData data, org.neo4j.graphdb.Transaction transaction, GraphDatabaseService database) {
            return new Events(data, mode.equals("FULL")).all();
        }

        public void afterCommit(TransactionData data, List<Map<String, Object>> events, GraphDatabaseService database) {
            synchronized (log) {
                for (int seq = 0; seq < events.size(); seq++) {
                    Change change = new Change();
                    change.id = new Position(log.size() + 1).id;
                    change.txId = data.getTransactionId();
                    change.seq = seq;
                    change.metadata = Map.of("captureMode", mode);
                    change.event = events.get(seq);
                    log.add(change);
                }
            }
        }
    }

    private static final List<Change> log = new ArrayList<>();
    private static final Listener listener = new Listener();
    private static volatile String mode = "ABSENT";
    private static volatile UUID history;
    private static volatile int earliest;

    @Context
    public GraphDatabaseService database;

    @Context
    public DependencyResolver dependencies;

    /** DIFF, FULL, OFF, FORBIDDEN or ABSENT. Like a restore, it also ends every cursor. */
    @Procedure("test.capture")
    public void capture(@Name("mode") String next) {
        var dbms = dependencies.resolveDependency(DatabaseManagementService.class);
        if (isCapturing()) dbms.unregisterTransactionEventListener(database.databaseName(), listener);
        mode = next;
        history = UUID.randomUUID();
        earliest = 0;
        log.clear();
        if (isCapturing()) dbms.registerTransactionEventListener(database.databaseName(), listener);
    }

    /** As when the transaction log is pruned. */
    @Procedure("test.prune")
    public void prune() {
        earliest = log.size();
    }

    @Procedure(name = "db.cdc.current", mode = Mode.READ)
    public Stream<Position> current() {
        requireCapturing();
        return Stream.of(new Position(log.size()));
    }

    @Procedure(name = "db.cdc.earliest", mode = Mode.READ)
    public Stream<Position> earliest() {
        requireCapturing();
        return Stream.of(new Position(earliest));
    }

    @Procedure(name = "db.cdc.query", mode = Mode.READ)
    public Stream<Change> query(@Name(value = "from", defaultValue = "") String from) {
        requireCapturing();
        synchronized (log) {
            if (from.isEmpty()) return Stream.empty();
            for (int position = 0; position <= log.size(); position++) {
                if (!new Position(position).id.equals(from)) continue;
                if (position < earliest) throw new Failure(Status.ChangeDataCapture.ScanFailure);
                return List.copyOf(log.subList(position, log.size())).stream();
            }
        }
        throw new Failure(Status.ChangeDataCapture.InvalidIdentifier);
    }

    private static boolean isCapturing() {
        return mode.equals("DIFF") || mode.equals("FULL");
    }

    private static void requireCapturing() {
        if (mode.equals("ABSENT")) throw new Failure(Status.Procedure.ProcedureNotFound);
        if (mode.equals("FORBIDDEN")) throw new Failure(Status.Security.Forbidden);
        if (mode.equals("OFF")) throw new Failure(Status.ChangeDataCapture.Disabled);
    }
}
