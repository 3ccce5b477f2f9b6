package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The children of a node that is being replaced. Each is translated once, in order, after all that can fail. */
final class Children {
    private final Replacement make;
    private final List<ForeignNode> originals;
    private final SkipSurvey skips;
    private final BiFunction<ForeignNode, Skip, ForeignNode> translator;

    /** Those that have been translated. */
    final List<ForeignNode> translated = new ArrayList<>();

    Children(Replacement make, SkipSurvey skips, BiFunction<ForeignNode, Skip, ForeignNode> translator) {
        this.make = make;
        this.skips = skips;
        this.translator = translator;
        originals = List.copyOf(make.original.children);
    }

    int count() {
        return originals.size();
    }

    ForeignNode original(int index) {
        return originals.get(index);
    }

    void require(int least, int most) throws Untranslatable {
        if (count() < least || count() > most) {
            throw new Untranslatable(say("It has the wrong number of children."));
        }
    }

    boolean maySkip(int index) {
        return skips.maySkip(originals.get(index));
    }

    boolean anyMaySkip() {
        return originals.stream().anyMatch(skips::maySkip);
    }

    ForeignNode next(Skip skip) {
        ForeignNode child = translator.apply(originals.get(translated.size()), skip);
        translated.add(child);
        return child;
    }

    /**
     * Builds a node that is skipped if its next {@code count} children all are.
     *
     * @param passed the result by which such a child makes the built node go on, and with which that then ends
     */
    ForeignNode skippedWithAll(int count, boolean passed, Skip skip, Function<List<ForeignNode>, ForeignNode> build) {
        List<ForeignNode> nodes = new ArrayList<>();
        if (skip.equals(Skip.as(passed)) || !IntStream.range(0, count).allMatch(this::maySkip)) {
            IntStream.range(0, count).forEach(any -> nodes.add(next(Skip.as(passed))));
            return build.apply(nodes);
        }
        List<String> flags = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String flag = make.keys.add("skipped", Type.BOOL);
            flags.add(flag);
            nodes.add(make.sequence(make.set(flag, false), next(Skip.as(passed).setting(flag))));
        }
        ForeignNode body = build.apply(nodes);
        List<ForeignNode> tests = flags.stream().map(make::check).toList();
        if (passed) {
            return make.sequence(
                    body, make.selector(make.node(ChangeStatus.INVERT, make.sequence(tests)), make.skipped(skip)));
        }
        return make.selector(body, make.then(tests, make.skipped(skip)));
    }
}
