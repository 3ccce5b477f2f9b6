package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.property;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.system.Phase;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.List;

/** What trees can name of deaths. */
final class DeathVerbs {
    static final NodeType SUICIDE = NodeType.named("suicide", NodeKind.ACTION, CombatVerbs.CATEGORY)
            .title("Kill itself")
            .icon("skull-outline")
            .help(
                    "The creature kills itself. Its death config says whether the body stays and whether anything spawns.")
            .withCode(DeferredAction.of(site -> (run, life, who) -> () -> life.deaths.suicide(who)));

    static final NodeType DESPAWN = NodeType.named("despawn", NodeKind.ACTION, CombatVerbs.CATEGORY)
            .title("Despawn {who}")
            .help("Takes a creature out of the world with no death: no body, no loot and no reactions.")
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(site -> (run, life, who) -> () -> life.deaths.remove(who)));

    private DeathVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(SUICIDE, DESPAWN))
                .withProperties(List.of(property(
                        "dying",
                        Type.BOOL,
                        "Whether it has died and its body is still there.",
                        CreatureProperties.bool(being -> being.phase() == Phase.DYING))));
    }
}
