package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;

/** The {@code forEachNearby} node, which runs its child for each creature in range. */
final class ForEachNearby extends Verb {
    static final NodeType TYPE = NodeType.named("forEachNearby", NodeKind.DECORATOR, SpaceVocabulary.CATEGORY)
            .title("For each[ {tag}] within {range} as {into}")
            .firstChildIsInstant()
            .help(
                    "Runs its child for each other creature that fits, in id order and all within one tick, and succeeds.")
            .argument(Field.required(
                    "into", new Shape.Output(Type.ENTITY), "The key that receives each creature in turn."))
            .argument(SearchArguments.TAG)
            .argument(SearchArguments.RANGE)
            .argument(SearchArguments.MUST_SEE)
            .argument(SearchArguments.WHERE)
            .argument(SearchArguments.STATE)
            .usesName("tag", NameKind.TAG)
            .role("where", ArgumentRole.FILTER)
            .withCode(ForEachNearby::new);

    private final SearchArguments wanted;
    private final CompiledNode child;

    private ForEachNearby(CodeSite site) {
        super(site);
        child = node.children().get(0);
        wanted = new SearchArguments(site);
    }

    @Override
    public Status tick(RunState run) {
        int fitting = 0;
        for (long other : wanted.inRange(run)) {
            if (wanted.accepts(run, other)) {
                fitting++;
                run.agent().setEntity(wanted.into, other);
                child.tickRound(run, EntityIds.fold(other));
            }
        }
        if (run.isWatched()) {
            run.note(
                    node,
                    fitting == 0 ? wanted.whyNobody(node, run) : say("Succeeded. Creatures that fit: {0}", fitting));
        }
        return Status.SUCCESS;
    }
}
