package dev.deadwood.core.space;

import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;
import org.jspecify.annotations.Nullable;

/** The arguments by which a search says whom it wants, and their test. */
final class Candidates implements Space.Filter<Run> {
    static final Field TAG =
            Field.optional("tag", Shape.computed(Type.TEXT), "A tag that it must have. Left out: any creature.");
    static final Field RANGE =
            Field.optional("range", SpaceVocabulary.METRES, "How far to look.").preset(16);
    static final Field MUST_SEE = Field.optional("mustSee", Shape.computed(Type.BOOL), "Whether walls hide it.")
            .preset(true);
    static final Field WHERE = Field.optional(
            "where", Shape.computed(Type.BOOL), "A further test, during which the key holds each candidate.");
    static final Field STATE = Field.optional(
                    "state", Shape.oneOf("living", "dying", "either"), "Whether it must be alive, or a body.")
            .preset("living");

    final Space space;
    final Slot into;
    final Code.Num range;
    private final Code.Ref tag;
    private final Code.Bool mustSee;
    private final Code.@Nullable Bool where;
    private final boolean living;
    private final boolean dying;

    Candidates(NodeSite site) {
        space = SpaceVocabulary.spaceOf(site);
        into = site.output("into");
        tag = site.arguments()
                .getOrDefault("tag", Expression.constant(Type.TEXT, ""))
                .reference();
        range = site.number("range");
        mustSee = site.argument("mustSee").bool();
        where = site.arguments().containsKey("where") ? site.argument("where").bool() : null;
        living = !site.constant("state").equals("dying");
        dying = !site.constant("state").equals("living");
    }

    String tag(Run run) {
        return (String) tag.get(run);
    }

    @Override
    public boolean accepts(Run run, Being candidate) {
        return candidate.id() != run.self()
                && (candidate.isAlive() ? living : dying)
                && (where == null || passes(run, where, candidate.id()))
                && (!mustSee.test(run) || space.canSee(Deed.self(run), candidate));
    }

    private boolean passes(Run run, Code.Bool test, int candidate) {
        double before = into.number(run);
        into.setNumber(run, candidate);
        try {
            return run.testRound(test, candidate);
        } finally {
            into.setNumber(run, before);
        }
    }
}
