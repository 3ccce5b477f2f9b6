package dev.deadwood.tools.exchange.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.compile.expression.Term;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A bundle's expressions. Each is written once, after its operands, and known by its index. */
final class ExpressionTable {
    private static final Map<String, String> ON_POINTS =
            Map.of("+", "addPoints", "-", "subtractPoints", "*", "scalePoint", "/", "dividePoint");

    private final Map<String, Integer> rows = new LinkedHashMap<>();
    private final ProjectNames projectNames;
    private final RequiredBindings needs;

    /** What a row says beside its type and operands. */
    private record Operation(String op, String text, int key, int node, int draw) {
        Operation(String op, String text) {
            this(op, text, BundleRow.NONE, 0, 0);
        }
    }

    ExpressionTable(ProjectNames projectNames, RequiredBindings needs) {
        this.projectNames = projectNames;
        this.needs = needs;
    }

    Stream<String> rows() {
        return rows.keySet().stream();
    }

    /** The name of a type in a bundle, where an enum is text. */
    static String nameOf(Type type) {
        if (type instanceof Type.ListOf list) {
            return "list<" + nameOf(list.item()) + ">";
        }
        return type instanceof Type.Choice ? "text" : type.toString();
    }

    int blank(Type type) {
        return constant(type, type.blank());
    }

    int number(double value) {
        return constant(Type.NUMBER, value);
    }

    /** A number is written as its bits, since JSON has no infinity and not every reader rounds correctly. */
    int constant(Type type, Object value) {
        List<Integer> parts;
        if (value instanceof Point point) {
            parts = List.of(number(point.x()), number(point.y()));
        } else if (value instanceof List<?> items) {
            parts = items.stream()
                    .map(item -> constant(((Type.ListOf) type).item(), item))
                    .toList();
        } else {
            parts = List.of();
        }
        Object plain = value instanceof Entity entity ? (Object) (double) entity.id() : value;
        String text;
        if (plain instanceof Double number) {
            text = HexFormat.of().toHexDigits(Double.doubleToLongBits(number));
        } else if (value instanceof Point || value instanceof List) {
            text = "";
        } else {
            text = value.toString();
        }
        return add(new Operation("constant", text), type, parts, BundleRow.NONE);
    }

    /** Adds an expression of the program whose keys have these indexes. */
    int add(Expression expression, Map<Slot, Integer> keys) {
        if (expression.constant() != null) {
            return constant(expression.type(), expression.constant());
        }
        Term term = expression.term();
        List<Integer> operands =
                term.operands().stream().map(operand -> add(operand, keys)).toList();
        Type own = term instanceof Term.Property read ? read.property().result() : ownType(expression);
        return add(operation(expression, keys), expression.type(), operands, blank(own));
    }

    /** An enum that is used as text still has its own blank. */
    private static Type ownType(Expression expression) {
        Term term = expression.term();
        if (term instanceof Term.Call call && call.function().result() instanceof Type.Choice choice) {
            return choice;
        }
        return expression.type() == Type.TEXT
                        && !term.operands().isEmpty()
                        && term.operands().get(0).type() instanceof Type.ListOf list
                        && list.item() instanceof Type.Choice choice
                ? choice
                : expression.type();
    }

    private Operation operation(Expression expression, Map<Slot, Integer> keys) {
        Term term = expression.term();
        if (term instanceof Term.Key key) {
            return new Operation("key", "", requireNonNull(keys.get(key.slot())), 0, 0);
        }
        if (term instanceof Term.Call call) {
            FunctionType function = call.function();
            if (function.maker() == null) {
                needs.add("function", function.name());
            }
            return new Operation(
                    function.maker() == null ? "gameFunction" : "function",
                    function.name(),
                    BundleRow.NONE,
                    function.pure() ? 0 : call.node(),
                    call.draw());
        }
        if (term instanceof Term.Property read) {
            return property(read.property());
        }
        String name = ((Term.Operation) term).name();
        return new Operation(operationName(expression, name), "");
    }

    private Operation property(FunctionType property) {
        String name = property.name();
        if (property.maker() == null) {
            needs.add("property", name);
            return new Operation("gameProperty", name);
        }
        if (projectNames.attributes().contains(name)) {
            return new Operation("attribute", name, projectNames.attributes().indexOf(name), 0, 0);
        }
        return new Operation(projectNames.variables().containsKey(name) ? "variable" : "property", name);
    }

    private int add(Operation operation, Type type, List<Integer> operands, int blank) {
        BundleRow row = new BundleRow()
                .put("op", operation.op())
                .put("type", nameOf(type))
                .put("text", operation.text())
                .put("operands", operands.stream())
                .put("key", operation.key())
                .put("node", operation.node())
                .put("draw", operation.draw())
                .put("blank", blank);
        return rows.computeIfAbsent(row.toString(), fresh -> rows.size());
    }

    private static String operationName(Expression expression, String name) {
        if (expression.type() == Type.POINT) {
            return ON_POINTS.getOrDefault(name, name);
        }
        return expression.type() == Type.TEXT && name.equals("+") ? "join" : name;
    }
}
