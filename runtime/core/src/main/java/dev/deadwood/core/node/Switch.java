package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code switch} and its {@code case}. */
final class Switch extends Node {
    static final NodeType TYPE = NodeType.named("switch", Kind.COMPOSITE, Common.CHOICE)
            .title("Switch on {value}")
            .onlyHolds("case")
            .help("Runs the first case that equals the value and returns its status. Fails if none does.")
            .argument(Field.required("value", Shape.computed(Type.ANY), "What the cases are compared with."))
            .argument(Field.optional(
                            "reactive",
                            Shape.FLAG,
                            "Choose again every tick, and halt the old case when the choice changes.")
                    .preset(false))
            .build(Switch::new);

    private final Code.Bool[] matches;
    private final boolean reactive;

    private Switch(NodeSite site) {
        super(site);
        Expression value = site.argument("value");
        matches = site.children(Case.class).stream()
                .map(each -> each.matcher(value))
                .toArray(Code.Bool[]::new);
        reactive = (Boolean) site.constant("reactive");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int running = runningChild(run);
        if (running >= 0 && !reactive) {
            return children[running].tick(run);
        }
        for (int i = 0; i < matches.length; i++) {
            if (matches[i].test(run)) {
                if (running >= 0 && running != i) {
                    children[running].halt(run);
                }
                return children[i].tick(run);
            }
        }
        return Status.FAILURE;
    }

    static final class Case extends Branch {
        static final NodeType TYPE = NodeType.named("case", Kind.DECORATOR, Common.CHOICE)
                .title("Case[ {is}]")
                .onlyUnder("switch")
                .help("One branch of a switch.")
                .argument(Field.optional(
                        "is", Shape.computed(Type.ANY), "The value that picks this case. Left out: any value."))
                .build(Case::new);

        private final @Nullable Expression is;
        private final Cursor at;

        private Case(NodeSite site) {
            super(site);
            is = site.arguments().get("is");
            at = site.at().at("args").at("is");
        }

        private Code.Bool matcher(Expression value) {
            Code.Bool always = frame -> true;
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
            Optional<Code.Bool> equal = value.equalTo(is);
            if (equal.isEmpty()) {
                Literals.mismatch(
                        at, Literals.describe(value.type()), say("A case has the type of its switch's value."));
            }
            return equal.orElse(always);
        }
    }
}
