package graphwarden;

import java.util.*;
import org.neo4j.graphdb.*;
import org.neo4j.graphdb.event.*;

/** One transaction's change events, in the documented form and order. */
class Events {
    private static class Delta {
        final Map<String, Object> lost = new HashMap<>(), gained = new HashMap<>();
        final Set<String> lostLabels = new TreeSet<>(), gainedLabels = new TreeSet<>();
        String operation = "u";
    }

    private static final List<String> ORDER = List.of("nc", "rc", "nu", "ru", "nd", "rd");
    private final Map<Entity, Delta> deltas = new LinkedHashMap<>();
    private final boolean full;

    Events(TransactionData data, boolean full) {
        this.full = full;
        data.createdNodes().forEach(node -> of(node).operation = "c");
        data.createdRelationships().forEach(edge -> of(edge).operation = "c");
        data.deletedNodes().forEach(node -> of(node).operation = "d");
        data.deletedRelationships().forEach(edge -> of(edge).operation = "d");
        data.assignedLabels().forEach(entry -> of(entry.node()).gainedLabels.add(entry.label().name()));
        data.removedLabels().forEach(entry -> of(entry.node()).lostLabels.add(entry.label().name()));
        data.assignedNodeProperties().forEach(this::assigned);
        data.assignedRelationshipProperties().forEach(this::assigned);
        data.removedNodeProperties().forEach(this::removed);
        data.removedRelationshipProperties().forEach(this::removed);
    }

    List<Map<String, Object>> all() {
        return List.copyOf(deltas.keySet()).stream()
                .map(this::event)
                .sorted(Comparator.comparing(event -> ORDER.indexOf("" + event.get("eventType") + event.get("operation"))))
                .toList();
    }

    private Delta of(Entity entity) {
        return deltas.computeIfAbsent(entity, unused -> new Delta());
    }

    private void assigned(PropertyEntry<? extends Entity> entry) {
        of(entry.entity()).gained.put(entry.key(), entry.value());
        removed(entry);
    }

    private void removed(PropertyEntry<? extends Entity> entry) {
        Object before = entry.previouslyCommittedValue();
        if (before != null) of(entry.entity()).lost.put(entry.key(), before);
    }

    private Map<String, Object> event(Entity entity) {
        String operation = of(entity).operation;
        Map<String, Object> state = new HashMap<>();
        state.put("before", operation.equals("c") ? null : state(entity, true));
        state.put("after", operation.equals("d") ? null : state(entity, false));
        var event = new HashMap<>(Map.of("elementId", entity.getElementId(), "operation", operation, "state", state));
        if (entity instanceof Relationship edge) {
            event.putAll(Map.of("eventType", "r", "type", edge.getType().name(), "keys", List.of()));
            event.putAll(Map.of("start", end(edge.getStartNode()), "end", end(edge.getEndNode())));
        } else {
            event.putAll(end((Node) entity));
            event.put("eventType", "n");
        }
        return event;
    }

    private Map<String, Object> end(Node node) {
        var labels = labels(node, !of(node).operation.equals("c"), true);
        return Map.of("elementId", node.getElementId(), "labels", labels, "keys", Map.of());
    }

    private Map<String, Object> state(Entity entity, boolean before) {
        Delta delta = of(entity);
        Map<String, Object> properties = new HashMap<>();
        if (full && delta.operation.equals("u")) properties.putAll(entity.getAllProperties());
        properties.keySet().removeAll(delta.gained.keySet());
        properties.putAll(before ? delta.lost : delta.gained);
        if (entity instanceof Node node) return Map.of("properties", properties, "labels", labels(node, before, full));
        return Map.of("properties", properties);
    }

    private List<String> labels(Node node, boolean before, boolean whole) {
        Delta delta = of(node);
        Set<String> labels = new TreeSet<>();
        if (whole && delta.operation.equals("u")) node.getLabels().forEach(label -> labels.add(label.name()));
        labels.removeAll(delta.gainedLabels);
        labels.addAll(before ? delta.lostLabels : delta.gainedLabels);
        return List.copyOf(labels);
    }
}
