package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code switch} node, which picks a child by a value, and its {@code case}. */
final class Switch extends CompiledNode {
    static final NodeType TYPE = NodeType.named("switch", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Switch on {value}")
            .onlyHolds("case")
            .help("Runs the first case that equals the value and returns its status. Fails if none does.")
            .argument(Field.required("value", Shape.computed(Type.ANY), "What the cases are compared with."))
            .argument(Field.optional(
                            "reactive",
                            Shape.FLAG,
                            "Picks a case again every tick, and halts the old case when the choice changes.")
                    .preset(false))
            .build(Switch::new);

    private final Expression value;
    private final Evaluator.Bool[] matches;
    private final boolean reactive;

    private Switch(CompilerSite site) {
        super(site);
        value = site.argument("value");
        matches = site.children(Case.class).stream()
                .map(each -> each.matcher(value))
                .toArray(Evaluator.Bool[]::new);
        reactive = (Boolean) site.constant("reactive");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        int running = runningChild(run);
        if (running >= 0 && !reactive) {
            return children[running].tick(run);
        }
        for (int i = 0; i < matches.length; i++) {
            if (matches[i].test(run)) {
                if (run.isWatched()) {
                    noteChoice(run, i);
                }
                if (running >= 0 && running != i) {
                    children[running].halt(run);
                }
                return children[i].tick(run);
            }
        }
        if (run.isWatched()) {
            run.note(this, say("No case matches the value {0}", value.shown(run)));
        }
        return Status.FAILURE;
    }

    private void noteChoice(RunState run, int chosen) {
        Message why = say("Not chosen: the value {0} picked {1}", value.shown(run), children[chosen]);
        for (int i = 0; i < children.length; i++) {
            if (i != chosen) {
                run.note(children[i], why);
            }
        }
    }

    static final class Case extends Branch {
        static final NodeType TYPE = NodeType.named("case", NodeKind.DECORATOR, NodeCategories.CHOICE)
                .title("Case[ {is}]")
                .onlyUnder("switch")
                .help("One branch of a switch.")
                .argument(Field.optional(
                        "is", Shape.computed(Type.ANY), "The value that picks this case. Left out: any value."))
                .build(Case::new);

        private final @Nullable Expression is;
        private final Cursor at;

        private Case(CompilerSite site) {
            super(site);
            is = site.arguments().get("is");
            at = site.at().at("args").at("is");
        }

        private Evaluator.Bool matcher(Expression value) {
            Evaluator.Bool always = frame -> true;
            if (is == null || is.type() == Type.ANY || value.type() == Type.ANY) {
                return always;
            }
            if (value.type() instanceof Type.Choice choice
                    && is.constant() instanceof String text
                    && !choice.values().contains(text)) {
                at.error(
                        say("`{0}` is not a value of {1}.", text, choice),
                        Hints.choose(text, choice.values(), say("Pick one of them.")));
            }
            Optional<Evaluator.Bool> equal = value.equalTo(is);
            if (equal.isEmpty()) {
                Literals.mismatch(
                        at, Literals.describe(value.type()), say("A case has the type of its switch's value."));
            }
            return equal.orElse(always);
        }
    }
}
