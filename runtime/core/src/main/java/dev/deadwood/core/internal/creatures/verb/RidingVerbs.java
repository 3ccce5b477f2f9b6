package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import java.util.List;

/** What trees can name of riding. */
final class RidingVerbs {
    static final NodeType MOUNT = NodeType.named("mount", NodeKind.ACTION, StatsVerbs.CATEGORY)
            .title("Ride {who}")
            .icon("horse-variant")
            .help(
                    "Climbs onto a creature. The rider's movement then steers the mount. Fails if either already rides or is ridden.")
            .argument(required("who", Shape.computed(Type.ENTITY), "What to ride."))
            .withCode(DeferredAction.of(
                    site -> (run, life, who) -> {
                        SimulatedBeing self = life.find(run.self());
                        return self != null && life.riding.canMount(self, who)
                                ? () -> life.riding.mount(self, who)
                                : null;
                    },
                    site -> RidingVerbs::cannotMount));

    static final NodeType DISMOUNT = NodeType.named("dismount", NodeKind.ACTION, StatsVerbs.CATEGORY)
            .title("Dismount")
            .help("Separates the creature from its mount, or from its rider.")
            .withCode(DeferredAction.of(site -> (run, life, self) -> () -> life.riding.dismount(self)));

    private RidingVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(MOUNT, DISMOUNT))
                .withProperties(List.of(
                        property(
                                "mount",
                                Type.ENTITY,
                                "What it rides.",
                                CreatureProperties.entity(SimulatedBeing::mount)),
                        property(
                                "rider",
                                Type.ENTITY,
                                "What rides it.",
                                CreatureProperties.entity(SimulatedBeing::rider))));
    }

    private static Message cannotMount(RunState run, LifeSimulation life, SimulatedBeing mount) {
        SimulatedBeing self = life.find(run.self());
        if (self == null) {
            return Reasons.missing(run.self());
        }
        for (SimulatedBeing each : List.of(self, mount)) {
            if (!each.isAlive()) {
                return Reasons.dead(each.id());
            }
            if (each.mount() != Entity.NONE_ID) {
                return say("{0} already rides {1}", Reasons.who(each), Reasons.who(each.mount()));
            }
            if (each.rider() != Entity.NONE_ID) {
                return say("{0} already rides {1}", Reasons.who(each.rider()), Reasons.who(each));
            }
        }
        return say("It cannot ride itself");
    }
}
