package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import org.jspecify.annotations.Nullable;

/** The arguments by which a search says whom it wants, and their test. */
final class SearchArguments implements Space.Filter<RunState> {
    static final Field TAG =
            Field.optional("tag", Shape.computed(Type.TEXT), "A tag that it must have. Left out: any creature.");
    static final Field RANGE =
            Field.optional("range", SpaceVocabulary.METRES, "How far to look.").preset(16);
    static final Field MUST_SEE = Field.optional("mustSee", Shape.computed(Type.BOOL), "Whether walls hide it.")
            .preset(true);
    static final Field WHERE = Field.optional(
            "where", Shape.computed(Type.BOOL), "An extra condition. While it is tested, the key holds the candidate.");
    static final Field STATE = Field.optional(
                    "state", Shape.oneOf("living", "dying", "either"), "Whether it must be alive, or a body.")
            .preset("living");

    final Space space;
    final Slot into;
    final Evaluator.Num range;
    private final Evaluator.Ref tag;
    private final Evaluator.Bool mustSee;
    private final Evaluator.@Nullable Bool where;
    private final boolean living;
    private final boolean dying;

    SearchArguments(CompilerSite site) {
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

    String tag(RunState run) {
        return (String) tag.get(run);
    }

    @Override
    public boolean accepts(RunState run, Being candidate) {
        return candidate.id() != run.self()
                && (candidate.isAlive() ? living : dying)
                && (where == null || passes(run, where, candidate.id()))
                && (!mustSee.test(run) || space.canSee(DeferredAction.self(run), candidate));
    }

    private boolean passes(RunState run, Evaluator.Bool test, int candidate) {
        double before = into.number(run);
        into.setNumber(run, candidate);
        try {
            return run.testRound(test, candidate);
        } finally {
            into.setNumber(run, before);
        }
    }
}
