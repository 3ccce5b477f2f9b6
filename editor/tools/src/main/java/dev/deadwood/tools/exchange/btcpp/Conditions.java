package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.compile.node.StateMachine;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Translates the scripts that any node can have: {@code _skipIf}, {@code _onSuccess} and the rest. */
final class Conditions {
    private final Replacement make;
    private final ForeignNode original;

    /** The attributes that were translated, with their texts. */
    final Map<String, String> translated = new TreeMap<>();

    Conditions(Replacement make) {
        this.make = make;
        original = make.original;
    }

    /** Puts the scripts around the node that {@code body} makes, which is told what to do when it is skipped. */
    ForeignNode around(Function<Skip, ForeignNode> body, Skip skip, boolean maySkip) {
        List<ForeignNode> onSuccess = steps("_onSuccess");
        List<ForeignNode> onFailure = steps("_onFailure");
        onSuccess.addAll(steps("_post"));
        if (translated.containsKey("_post")) {
            onFailure.addAll(steps("_post"));
        }
        return after(make, inner -> before(halting(body.apply(inner)), inner), skip, maySkip, onSuccess, onFailure);
    }

    /** Runs steps when a node has succeeded or failed, but not when it was skipped. */
    static ForeignNode after(
            Replacement make,
            Function<Skip, ForeignNode> body,
            Skip skip,
            boolean maySkip,
            List<ForeignNode> onSuccess,
            List<ForeignNode> onFailure) {
        if (!maySkip || (skip.succeeds() ? onSuccess : onFailure).isEmpty()) {
            return after(make, body.apply(skip), onSuccess, onFailure);
        }
        String flag = make.keys.add("skipped", Type.BOOL);
        ForeignNode node = make.sequence(make.set(flag, false), body.apply(skip.setting(flag)));
        List<ForeignNode> unlessSkipped =
                List.of(make.selector(make.check(flag), make.sequence(skip.succeeds() ? onSuccess : onFailure)));
        return skip.succeeds()
                ? after(make, node, unlessSkipped, onFailure)
                : after(make, node, onSuccess, unlessSkipped);
    }

    private static ForeignNode after(
            Replacement make, ForeignNode node, List<ForeignNode> onSuccess, List<ForeignNode> onFailure) {
        ForeignNode succeeding = make.then(node, onSuccess);
        return onFailure.isEmpty() ? succeeding : make.selector(succeeding, make.then(onFailure, make.result(false)));
    }

    /** The library tests them in the order of {@link NodeScripts#PRECONDITIONS}, so the last is innermost. */
    private ForeignNode before(ForeignNode body, Skip skip) {
        ForeignNode node =
                test("_while").map(test -> make.onlyIf(test, true, skip, body)).orElse(body);
        node = unless("_skipIf", skip, node);
        node = unless("_successIf", Skip.SUCCESS, node);
        return unless("_failureIf", Skip.FAILURE, node);
    }

    private ForeignNode unless(String attribute, Skip outcome, ForeignNode node) {
        return test(attribute)
                .map(test -> make.onlyIf(test.negated(), false, outcome, node))
                .orElse(node);
    }

    /** Only a state can act when it is halted. Its {@code onExit} also runs when its body ends, so a key tells the two apart. */
    private ForeignNode halting(ForeignNode body) {
        List<ForeignNode> steps = steps("_onHalted");
        if (steps.isEmpty()) {
            return body;
        }
        String running = make.keys.add("running", Type.BOOL);
        ForeignNode marked = after(
                make,
                make.sequence(make.set(running, true), body),
                List.of(make.set(running, false)),
                List.of(make.set(running, false)));
        ForeignNode state = make.node(State.TYPE, "final", Json.of(true), marked);
        state.onExit = make.guarded("when", running, make.sequence(steps));
        return make.node(StateMachine.TYPE, state);
    }

    private Optional<Replacement.Test> test(String attribute) {
        if (NodeScripts.has(original, attribute)) {
            try {
                Replacement.Test test = make.test(NodeScripts.attribute(original, attribute));
                translated.put(attribute, original.kept.getOrDefault(attribute, ""));
                return Optional.of(test);
            } catch (Untranslatable why) {
                make.lose(attribute, why);
            }
        }
        return Optional.empty();
    }

    private List<ForeignNode> steps(String attribute) {
        if (NodeScripts.has(original, attribute)) {
            try {
                List<ForeignNode> steps = make.steps(NodeScripts.attribute(original, attribute));
                if (!steps.isEmpty()) {
                    translated.put(attribute, original.kept.getOrDefault(attribute, ""));
                }
                return steps;
            } catch (Untranslatable why) {
                make.lose(attribute, why);
            }
        }
        return new ArrayList<>();
    }
}
