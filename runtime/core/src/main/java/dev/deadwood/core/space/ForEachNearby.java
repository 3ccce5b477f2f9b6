package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.DecoratorNode;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;

/** {@code forEachNearby}. */
final class ForEachNearby extends DecoratorNode {
    static final NodeType TYPE = NodeType.named("forEachNearby", Kind.DECORATOR, SpaceVocabulary.CATEGORY)
            .title("For each[ {tag}] within {range} as {into}")
            .firstChildIsInstant()
            .help(
                    "Runs its child for each other creature that fits, oldest first and all within one tick, and succeeds.")
            .argument(
                    Field.required("into", new Shape.Output(Type.ENTITY), "The key that takes each creature in turn."))
            .argument(Candidates.TAG)
            .argument(Candidates.RANGE)
            .argument(Candidates.MUST_SEE)
            .argument(Candidates.WHERE)
            .argument(Candidates.STATE)
            .build(ForEachNearby::new);

    private final Candidates wanted;

    private ForEachNearby(NodeSite site) {
        super(site);
        wanted = new Candidates(site);
    }

    @Override
    protected Status update(Run run, boolean entering) {
        Being self = Deed.self(run);
        for (Being other : wanted.space.within(self.x(), self.y(), wanted.range.number(run), wanted.tag(run))) {
            if (wanted.accepts(run, other)) {
                wanted.into.setNumber(run, other.id());
                run.tickRound(child, other.id());
            }
        }
        return Status.SUCCESS;
    }
}
