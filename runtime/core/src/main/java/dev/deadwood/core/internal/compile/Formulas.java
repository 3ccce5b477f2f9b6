package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project's formulas, as one node uses them. Each is compiled in place, so its random numbers are that node's own. */
public final class Formulas {
    /** How many formulas deep one may go. */
    static final int MAX_DEPTH = 16;

    private final ProjectNames projectNames;
    private final Map<String, Optional<Op>> compiled = new HashMap<>();
    private final List<String> open = new ArrayList<>();
    private @Nullable Message tangle;

    public Formulas(ProjectNames projectNames) {
        this.projectNames = projectNames;
    }

    /** The formula of this name, unless it has a mistake, which {@link #check} reports where it is written. */
    public Optional<Op> value(String name, Supplier<Scope> scope) {
        if (!projectNames.formulas().containsKey(name)) {
            return Optional.empty();
        }
        if (open.contains(name) || open.size() == MAX_DEPTH) {
            tangle = open.contains(name)
                    ? say("The formula `{0}` uses itself, directly or through others.", name)
                    : say("Formulas use one another more than {0} deep here.", MAX_DEPTH);
            return Optional.empty();
        }
        if (!compiled.containsKey(name)) {
            try {
                compiled.put(name, Optional.of(compile(name, scope.get())));
            } catch (ExpressionException mistake) {
                compiled.put(name, Optional.empty());
            }
        }
        return requireNonNull(compiled.get(name));
    }

    /** Whether a name is unknown only because its formula has a mistake, which need not be reported again. */
    boolean isBroken(String name) {
        return Optional.empty().equals(compiled.get(name));
    }

    void check(Cursor at, Scope scope) {
        try {
            compile(at.key(), scope);
        } catch (ExpressionException mistake) {
            if (tangle != null) {
                at.error(tangle, say("Write one of them out in full."));
            } else if (!isBroken(mistake.token().text())) {
                mistake.reportAt(at);
            }
        }
    }

    private Op compile(String name, Scope scope) {
        open.add(name);
        try {
            return ExpressionCompiler.compile(
                    requireNonNull(projectNames.formulas().get(name)).replaceFirst("^=", " "), Type.ANY, scope, name);
        } finally {
            open.remove(open.size() - 1);
        }
    }
}
