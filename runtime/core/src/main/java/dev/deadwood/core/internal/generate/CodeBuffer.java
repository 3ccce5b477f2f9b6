package dev.deadwood.core.internal.generate;

import dev.deadwood.core.engine.Status;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** The statements of one method, with its variables and labels. */
final class CodeBuffer {
    private final Dialect dialect;
    private final StringBuilder code = new StringBuilder();
    private final Map<String, Phrase> variables = new LinkedHashMap<>();
    private int labels;

    CodeBuffer(Dialect dialect) {
        this.dialect = dialect;
    }

    void line(String statement) {
        if (!statement.isEmpty()) {
            code.append(statement).append('\n');
        }
    }

    /** Declares a variable if it is new, and returns its name. */
    String variable(String name, Phrase declaration) {
        variables.put(name, declaration);
        return name;
    }

    /** The statement that jumps to a label. It must be printed. */
    String jump(Exits.Label label) {
        label.isUsed = true;
        return dialect.say(Phrase.LEAVE_BLOCK, label.name);
    }

    /** Prints code that is given a label for its end, and returns whether it has jumped there. */
    boolean block(Consumer<Exits.Label> inner) {
        int start = code.length();
        Exits.Label end = new Exits.Label("end" + labels++);
        inner.accept(end);
        if (end.isUsed) {
            code.insert(start, dialect.say(Phrase.OPEN_BLOCK, end.name) + "\n");
            line(dialect.say(Phrase.CLOSE_BLOCK, end.name));
        }
        return end.isUsed;
    }

    /** Prints code that ends by jumping to one of its exits, and after it the tail for each exit that it uses. A tail must jump on. */
    void withTails(Consumer<Exits> inner, Consumer<Status> tail) {
        boolean fails = block(failure -> {
            boolean succeeds = block(success -> {
                if (block(running -> inner.accept(new Exits(success, failure, running)))) {
                    tail.accept(Status.RUNNING);
                }
            });
            if (succeeds) {
                tail.accept(Status.SUCCESS);
            }
        });
        if (fails) {
            tail.accept(Status.FAILURE);
        }
    }

    /** Prints code that ends by jumping to one of its exits, with a statement on the way to each of {@code exits}. */
    void onTheWayTo(Exits exits, Function<Status, String> statement, Consumer<Exits> inner) {
        withTails(inner, status -> {
            line(statement.apply(status));
            line(jump(exits.of(status)));
        });
    }

    /** Jumps by the status in a variable. */
    void jumpBy(String status, boolean canRun, Exits exits) {
        if (canRun) {
            line("if (" + status + " == " + dialect.status(Status.RUNNING) + ") " + jump(exits.running()));
        }
        line("if (" + status + " == " + dialect.status(Status.SUCCESS) + ") " + jump(exits.success()));
        line(jump(exits.failure()));
    }

    @Override
    public String toString() {
        StringBuilder all = new StringBuilder();
        variables.forEach((name, declaration) ->
                all.append(dialect.say(declaration, name)).append('\n'));
        return all.append(code).toString();
    }
}
