package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.RunState;

/** The {@code setAnimation} node, which sets a flag of the game's animator. */
final class SetAnimation implements NodeCode {
    static final NodeType TYPE = NodeType.named("setAnimation", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Animation {flag} = {on}")
            .preempts(true)
            .help("Turns one of the creature's animation flags on or off, and succeeds.")
            .argument(Field.required("flag", Shape.computed(Type.TEXT), "The flag's name in the game's animator.")
                    .preset("walking"))
            .argument(Field.optional("on", Shape.computed(Type.BOOL), "Its new value.")
                    .preset(true))
            .outcomes(Outcomes.ONLY_SUCCESS)
            .withCode(SetAnimation::new);

    private final Evaluator.Ref flag;
    private final Evaluator.Bool on;

    private SetAnimation(CodeSite site) {

        // Only a creature has an animator. A game with no Life binds this node itself.
        site.service(LifeSimulation.class);
        flag = site.argument("flag").reference();
        on = site.argument("on").bool();
    }

    @Override
    public Status tick(RunState run) {

        if (!(run.owner() instanceof SimulatedBeing self)) {
            return Status.FAILURE;
        }
        self.setAnimation((String) flag.get(run), on.test(run));
        return Status.SUCCESS;
    }
}
