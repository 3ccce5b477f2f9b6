package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeContext;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;
import java.util.List;

/** {@code moveTo}. */
final class MoveTo extends AimedTask {
    static final NodeType TYPE = NodeType.named("moveTo", Kind.TASK, SpaceVocabulary.CATEGORY)
            .title("Move to {to} at {speed}")
            .help(
                    "Walks to a point, or after an entity, around walls. Succeeds on arriving, and fails if there is no way.")
            .argument(Field.required("to", Shape.computed(Type.POINT), "Where to go: a point or an entity."))
            .argument(Field.optional(
                            "speed", Shape.computed(Type.NUMBER).between(0, 100).in("m/s"), "How fast.")
                    .preset(2))
            .argument(Field.optional(
                            "within",
                            SpaceVocabulary.METRES,
                            "How close counts as arrived. For an entity that is named, the default is touching it.")
                    .preset(0.5))
            .argument(Destination.FIELD)
            .argument(Routes.THROUGH_DOORS)
            .argument(Routes.AVOID_WATER)
            .refinedBy(MoveTo::stoppingAtItsBody)
            .resolvedBy(Destination::resolve)
            .build(MoveTo::new);

    private final Code.Num speed;
    private final Code.Num within;
    private final Routes routes;

    private MoveTo(NodeSite site) {
        super(site, "to", Destination.isFixed(site));
        speed = site.number("speed");
        within = site.number("within");
        routes = new Routes(site);
    }

    /** Bodies push each other apart, so a creature would never come within half a metre of another's middle. */
    private static List<Field> stoppingAtItsBody(List<Field> declared, NodeContext node) {
        return node.entityIn("to")
                .map(other -> declared.stream()
                        .map(field -> field.name().equals("within")
                                ? field.preset("=(self.width + " + other + ".width) / 2 + 0.25")
                                : field)
                        .toList())
                .orElse(declared);
    }

    @Override
    protected boolean canAimAt(Run run, double x, double y) {
        return space.canReach(Deed.self(run), x, y, routes.of(run)) || hasArrived(run, x, y);
    }

    @Override
    protected Status step(Run run, double x, double y) {
        if (hasArrived(run, x, y)) {
            return Status.SUCCESS;
        }
        space.moveToward(Deed.self(run), x, y, speed.number(run), routes.of(run));
        return Status.RUNNING;
    }

    private boolean hasArrived(Run run, double x, double y) {
        return Deed.self(run).distanceTo(x, y) <= within.number(run);
    }
}
