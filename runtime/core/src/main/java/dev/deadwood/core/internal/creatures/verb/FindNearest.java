package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;

/** The {@code findNearest} node, which searches for a creature. */
final class FindNearest extends Verb {
    static final NodeType TYPE = NodeType.named("findNearest", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Find nearest[ {tag}] within {range} as {into}")
            .icon("magnify")
            .help(
                    "Looks for the nearest other creature that fits, and writes it to a key. If there is none, it fails and leaves the key as it was.")
            .argument(Field.required("into", new Shape.Output(Type.ENTITY), "The key that receives the creature."))
            .argument(SearchArguments.TAG)
            .argument(SearchArguments.RANGE)
            .argument(SearchArguments.MUST_SEE)
            .argument(SearchArguments.WHERE)
            .argument(SearchArguments.STATE)
            .usesName("tag", NameKind.TAG)
            .role("range", ArgumentRole.SEARCH_RANGE)
            .role("where", ArgumentRole.FILTER)
            .withCode(FindNearest::new);

    private final SearchArguments wanted;

    private FindNearest(CodeSite site) {
        super(site);
        wanted = new SearchArguments(site);
    }

    @Override
    public Status tick(RunState run) {
        Entities entities = wanted.entities;
        long self = run.self();
        double range = wanted.range.number(run);
        String tag = wanted.tag(run);
        long found = wanted.surroundings.nearest(
                self, entities.position(run, self), run.y(), run.z(), range, tag, wanted, run);
        if (found != Entity.NONE_ID) {
            run.agent().setEntity(wanted.into, found);
        }
        if (run.isWatched()) {
            run.note(
                    node,
                    found == Entity.NONE_ID
                            ? wanted.whyNobody(node, run)
                            : say(
                                    "Found {0} at {1} m",
                                    Reasons.who(found), Reasons.metres(entities.distance(self, found))));
        }
        return Status.of(found != Entity.NONE_ID);
    }
}
