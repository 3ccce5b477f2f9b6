package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.Evaluator;
import java.util.List;

/** What trees can name of fire. */
final class FireVerbs {
    static final NodeType IGNITE = NodeType.named("ignite", NodeKind.ACTION, CombatVerbs.CATEGORY)
            .title("Set {who} on fire for {seconds}")
            .icon("fire")
            .help("Makes a creature burn for at least this long. Water puts it out. Its damage has the cause fire.")
            .argument(DeferredAction.WHO)
            .argument(required("seconds", CombatVerbs.AMOUNT.in("s"), "How long it burns.")
                    .preset(5))
            .argument(optional("damage", CombatVerbs.AMOUNT, "The health that it loses each second.")
                    .preset(1))
            .argument(CombatVerbs.BY)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Num by = site.number("by");
                Evaluator.Num seconds = site.number("seconds");
                Evaluator.Num damage = site.number("damage");
                return (run, life, who) -> {
                    double length = seconds.number(run);
                    double each = damage.number(run);
                    SimulatedBeing attacker = life.find(by.id(run));
                    return () -> life.fire.ignite(who, attacker, length, each);
                };
            }));

    private FireVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(IGNITE))
                .withProperties(List.of(property(
                        "burning",
                        Type.BOOL,
                        "Whether it is on fire.",
                        CreatureProperties.bool(SimulatedBeing::isBurning))));
    }
}
