package dev.deadwood.tools.vcs;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file with the structure of a schema, whose objects keep their identity through edits. */
final class RandomDocument {
    /** Fields that are merged in ways of their own, which {@link MergeTest} covers. */
    private static final Set<String> SKIPPED = Set.of("format", "tiles", "position", "anyStatePosition");

    private static final Set<String> NAMES = Set.of("id", "name", "label");

    /** The identities of the items that were moved within their lists. */
    final Set<Integer> moved = new HashSet<>();

    private final Random random;
    /** The source of identities and of values that occur nowhere else. */
    private final AtomicInteger counter;

    private final Part top;

    /** An object, with its plain values and the objects in it. */
    record Part(int identity, Shape.Group shape, Map<String, String> values, Map<String, List<Part>> inner) {
        Part copy() {
            Map<String, List<Part>> copies = new TreeMap<>();
            inner.forEach((field, parts) -> copies.put(
                    field, new ArrayList<>(parts.stream().map(Part::copy).toList())));
            return new Part(identity, shape, new TreeMap<>(values), copies);
        }

        Stream<Part> all() {
            return Stream.concat(
                    Stream.of(this),
                    inner.values().stream().flatMap(List::stream).flatMap(Part::all));
        }

        Shape shapeOf(String field) {
            return shape.field(field).orElseThrow().shape();
        }

        List<String> lists() {
            return inner.keySet().stream()
                    .filter(field -> shapeOf(field) instanceof Shape.ListOf)
                    .toList();
        }

        Json.Obj json() {
            Map<String, Json> members = new HashMap<>();
            values.forEach((field, value) -> members.put(field, Json.of(value)));
            inner.forEach((field, parts) -> {
                List<Json.Obj> objects = parts.stream().map(Part::json).toList();
                members.put(field, shapeOf(field) instanceof Shape.ListOf ? Json.of(objects) : objects.get(0));
            });
            return new Json.Obj(members);
        }
    }

    /** Many of its items share values, as the creatures of a world do, but no two are equal. */
    RandomDocument(Shape.Group schema, Random random) {
        this.random = random;
        counter = new AtomicInteger();
        top = part(schema, 0, true);
    }

    private RandomDocument(RandomDocument original) {
        random = original.random;
        counter = original.counter;
        top = original.top.copy();
    }

    Json.Obj json() {
        return top.json();
    }

    /** Every object, by its identity. */
    Map<Integer, Part> parts() {
        return top.all().collect(Collectors.toMap(Part::identity, part -> part));
    }

    /** A copy with values changed, and list items added, removed and moved. Edits with one {@code focus} tend to meet in one list. */
    RandomDocument edited(int edits, int focus) {
        RandomDocument copy = new RandomDocument(this);
        for (int i = 0; i < edits; i++) {
            List<Part> owners =
                    copy.top.all().filter(part -> !part.lists().isEmpty()).toList();
            if (owners.isEmpty() || random.nextInt(8) == 0) {
                changeValue(any(copy.top.all().toList()));
            } else {
                Part owner = random.nextInt(4) == 0 ? any(owners) : owners.get(focus % 7 % owners.size());
                copy.editList(owner, owner.lists().get(focus % owner.lists().size()));
            }
        }
        return copy;
    }

    private void editList(Part owner, String field) {
        List<Part> items = owner.inner.get(field);
        switch (items.isEmpty() ? 0 : random.nextInt(6)) {
            case 0 -> items.add(random.nextInt(items.size() + 1), part(groupIn(owner.shapeOf(field)), 2, false));
            case 1 -> items.remove(random.nextInt(items.size()));
            case 2 -> {
                int from = random.nextInt(items.size());
                int to = random.nextInt(items.size());
                items.add(to, items.remove(from));
                if (from != to) {
                    moved.add(items.get(to).identity);
                }
            }
            default -> changeValue(any(items));
        }
    }

    private void changeValue(Part part) {
        List<String> fields = plainFields(part.shape).stream()
                .filter(field -> !field.equals("id") || !part.shape.equals(TreeSchema.NODE))
                .toList();
        if (!fields.isEmpty()) {
            part.values.put(any(fields), freshValue());
        }
    }

    private Part part(Shape.Group shape, int depth, boolean sharesValues) {
        Part part = new Part(counter.incrementAndGet(), shape, new TreeMap<>(), new TreeMap<>());
        for (Field field : shape.fields()) {
            Shape.Group inner = groupIn(field.shape());
            boolean isList = field.shape() instanceof Shape.ListOf;
            if (inner != null && depth < 3 && (depth == 0 || isList)) {
                List<Part> parts = new ArrayList<>();
                for (int count = isList ? 1 + random.nextInt(4 - depth) : 1; count > 0; count--) {
                    parts.add(part(inner, depth + 1, sharesValues));
                }
                part.inner.put(field.name(), parts);
            }
        }
        List<String> plain = plainFields(shape);
        for (String field : plain) {
            if (!sharesValues || shape.field(field).orElseThrow().required() || random.nextBoolean()) {
                boolean shared = sharesValues && !NAMES.contains(field) && random.nextBoolean();
                part.values.put(field, shared ? "common" : freshValue());
            }
        }
        changeValue(part);
        return part;
    }

    private String freshValue() {
        return "v" + counter.incrementAndGet();
    }

    private static List<String> plainFields(Shape.Group shape) {
        return shape.fields().stream()
                .filter(field -> groupIn(field.shape()) == null && !SKIPPED.contains(field.name()))
                .map(Field::name)
                .toList();
    }

    /** The fields of the object, or the objects, that a shape holds; null if it holds none. */
    private static Shape.Group groupIn(Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            return groupIn(list.item());
        }
        if (shape instanceof Shape.Nested node) {
            return node.fields().get();
        }
        return shape instanceof Shape.Group group ? group : null;
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
