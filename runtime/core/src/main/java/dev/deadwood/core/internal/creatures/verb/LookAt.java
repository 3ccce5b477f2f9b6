package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.RunState;

/** The {@code lookAt} node, which turns a creature towards a target. */
final class LookAt extends AimedTask {
    static final NodeType TYPE = NodeType.named("lookAt", NodeKind.TASK, SpaceVocabulary.CATEGORY)
            .title("Look at {at} for {seconds}")
            .icon("eye-outline")
            .help("Faces a point or an entity for a while, then succeeds. Fails if it is gone.")
            .argument(Field.required("at", Shape.computed(Type.POINT), "What to face: a point or an entity."))
            .argument(Field.optional(
                            "seconds", Shape.computed(Type.NUMBER).atLeast(0).in("s"), "How long to look.")
                    .preset(1))
            .withCode(LookAt::new);

    private final NodeTimer timer;

    private LookAt(CodeSite site) {
        super(site, "at", false);

        timer = site.timer("seconds");
    }

    @Override
    protected boolean canAimAt(RunState run, double x, double y, double z) {
        return true;
    }

    @Override
    public void start(RunState run) {
        super.start(run);
        timer.start(run);
    }

    @Override
    protected Status step(RunState run, double x, double y, double z) {
        surroundings.face(run, node, x, y, z);
        if (run.isWatched() && !timer.isUp(run)) {
            run.note(node, say("Looking, {0} s left", timer.left(run)));
        }
        return timer.isUp(run) ? Status.SUCCESS : Status.RUNNING;
    }
}
