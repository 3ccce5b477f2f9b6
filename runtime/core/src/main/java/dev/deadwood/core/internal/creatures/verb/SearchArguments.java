package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The arguments by which a search says whom it wants, and their test. */
final class SearchArguments implements Surroundings.Filter<RunState> {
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

    /** How many metres past its range a search that found nobody looks, to tell a debugger who is nearest. */
    private static final double LOOK_BEYOND = 64;

    final Entities entities;
    final Surroundings surroundings;
    final Slot into;
    final Evaluator.Num range;
    private final Evaluator.Ref tag;
    private final Evaluator.Bool mustSee;
    private final Evaluator.@Nullable Bool where;
    private final boolean living;
    private final boolean dying;

    SearchArguments(CodeSite site) {
        entities = Entities.of(site);
        surroundings = Surroundings.of(site);
        surroundings.requireSenses();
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

    /** The ids of those in range that have the tag, in order. */
    long[] inRange(RunState run) {
        return surroundings.within(run.self(), entities.position(run.self()), range.number(run), tag(run));
    }

    @Override
    public boolean accepts(RunState run, long candidate) {
        return candidate != run.self()
                && hasWantedState(candidate)
                && (where == null || passes(run, where, candidate))
                && (!mustSee.test(run) || surroundings.canSee(run.self(), candidate));
    }

    /** Why a search has just found nobody. It tests only those whom the search tested, so it cannot fault where that did not. */
    Message whyNobody(CompiledNode search, RunState run) {
        long self = run.self();
        double metres = range.number(run);
        List<Long> rejected = LongStream.of(inRange(run))
                .filter(other -> other != self)
                .boxed()
                .sorted(Comparator.comparingDouble(other -> entities.distance(self, other)))
                .collect(toList());
        if (!rejected.isEmpty()) {
            return Messages.withPoints(
                    say("No creature that fits is within {0} m", Values.text(metres)),
                    rejected,
                    other -> say(
                            "{0} at {1} m was rejected: {2}",
                            Reasons.who(other),
                            Reasons.metres(entities.distance(self, other)),
                            whyRejected(search, run, other)));
        }
        Message nobody = tag(run).isEmpty()
                ? say("No other creature is within {0} m", Values.text(metres))
                : say("No creature with the tag `{0}` is within {1} m", tag(run), Values.text(metres));
        Point at = entities.position(self);
        long nearest = surroundings.nearest(
                self,
                at.x(),
                at.y(),
                at.z(),
                metres + LOOK_BEYOND,
                tag(run),
                (same, other) -> other != self && hasWantedState(other),
                run);
        if (nearest == Entity.NONE_ID) {
            return nobody;
        }
        return say(
                "{0}. The nearest is {1}, at {2} m",
                nobody, Reasons.who(nearest), Reasons.metresPast(entities.distance(self, nearest), metres));
    }

    private Message whyRejected(CompiledNode search, RunState run, long candidate) {
        if (!hasWantedState(candidate)) {
            return entities.isAlive(candidate) ? say("still alive") : say("dead");
        }
        if (where == null || passes(run, where, candidate)) {
            return say("not visible, behind a wall");
        }
        double before = run.agent().number(into);
        run.agent().setEntity(into, candidate);
        try {
            return Reasons.whereFailed(search, run, EntityIds.fold(candidate));
        } finally {
            run.agent().setNumber(into, before);
        }
    }

    private boolean hasWantedState(long candidate) {
        return entities.isAlive(candidate) ? living : dying;
    }

    private boolean passes(RunState run, Evaluator.Bool test, long candidate) {
        double before = run.agent().number(into);
        run.agent().setEntity(into, candidate);
        try {
            return run.testRound(test, EntityIds.fold(candidate));
        } finally {
            run.agent().setNumber(into, before);
        }
    }
}
