package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;

/** {@code lookAt}. */
final class LookAt extends AimedTask {
    static final NodeType TYPE = NodeType.named("lookAt", Kind.TASK, SpaceVocabulary.CATEGORY)
            .title("Look at {at} for {seconds}")
            .help("Faces a point or an entity for a while, then succeeds. Fails if it is gone.")
            .argument(Field.required("at", Shape.computed(Type.POINT), "What to face: a point or an entity."))
            .argument(Field.optional(
                            "seconds", Shape.computed(Type.NUMBER).atLeast(0).in("s"), "How long to look.")
                    .preset(1))
            .build(LookAt::new);

    private final Timer timer;

    private LookAt(NodeSite site) {
        super(site, "at", false);

        timer = site.timer("seconds");
    }

    @Override
    protected boolean canAimAt(Run run, double x, double y) {
        return true;
    }

    @Override
    protected void start(Run run) {
        super.start(run);
        timer.start(run);
    }

    @Override
    protected Status step(Run run, double x, double y) {
        space.face(Deed.self(run), x, y);
        return timer.isUp(run) ? Status.SUCCESS : Status.RUNNING;
    }
}
