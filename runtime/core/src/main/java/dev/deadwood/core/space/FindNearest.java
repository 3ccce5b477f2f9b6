package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Type;
import org.jspecify.annotations.Nullable;

/** {@code findNearest}. */
final class FindNearest extends Node implements Space.Filter<Run> {
    static final NodeType TYPE = NodeType.named("findNearest", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Find nearest[ {tag}] within {range} as {into}")
            .help(
                    "Looks for the nearest living creature that fits, and writes it to a key. If there is none, it fails and leaves the key as it was.")
            .argument(Field.required("into", new Shape.Output(Type.ENTITY), "The key that takes the creature."))
            .argument(Field.optional(
                    "tag", Shape.computed(Type.TEXT), "A tag that it must have. Left out: any creature."))
            .argument(Field.optional("range", SpaceVocabulary.METRES, "How far to look.")
                    .preset(16))
            .argument(Field.optional("mustSee", Shape.computed(Type.BOOL), "Whether walls hide it.")
                    .preset(true))
            .argument(Field.optional(
                    "where", Shape.computed(Type.BOOL), "A further test, during which the key holds each candidate."))
            .build(FindNearest::new);

    private final Space space;
    private final Slot into;
    private final Code.@Nullable Ref tag;
    private final Code.Num range;
    private final Code.Bool mustSee;
    private final Code.Bool where;

    private FindNearest(NodeSite site) {
        super(site);
        space = site.service(Space.class);
        into = site.output("into");
        tag = site.arguments().containsKey("tag") ? site.argument("tag").reference() : null;
        range = site.number("range");
        mustSee = site.argument("mustSee").bool();
        where = site.arguments()
                .getOrDefault("where", Expression.constant(Type.BOOL, true))
                .bool();
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int found = space.nearest(run.self(), range.number(run), this, run);
        if (found == Entity.NONE_ID) {
            return Status.FAILURE;
        }
        into.setNumber(run, found);
        return Status.SUCCESS;
    }

    @Override
    public boolean accepts(Run run, int candidate) {
        return space.health(candidate) > 0
                && (tag == null || space.creature(candidate).tags().contains((String) tag.get(run)))
                && passes(run, candidate)
                && (!mustSee.test(run) || space.canSee(run.self(), candidate));
    }

    private boolean passes(Run run, int candidate) {
        double before = into.number(run);
        into.setNumber(run, candidate);
        try {
            return run.testRound(where, candidate);
        } finally {
            into.setNumber(run, before);
        }
    }
}
