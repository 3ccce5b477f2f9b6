package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.TreeNode;
import dev.deadwood.core.tree.TreeSchema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways out of one state, or out of any state of a machine. */
final class Transitions {
    static final int NONE = -1;

    /**
     * One way out.
     *
     * @param on how the body must have ended, or null for one that is checked before the body is ticked
     */
    private record Transition(
            int target,
            Code.@Nullable Bool when,
            Code.@Nullable Num after,
            @Nullable Status on) {}

    private final Transition[] all;

    /** Reads the transitions of the node at {@code site}, whose targets are the children of {@code machine}. */
    Transitions(NodeSite site, Json.Obj machine) {
        List<TreeNode> states = new TreeNode(machine).children();
        List<String> enabled = states.stream()
                .filter(state -> !state.isDisabled())
                .map(TreeNode::id)
                .toList();
        List<Transition> read = new ArrayList<>();
        for (Cursor at : site.at().at("transitions").items()) {
            Cursor to = at.at("to");
            int target = enabled.indexOf(to.text());
            if (target < 0 && states.stream().anyMatch(state -> state.id().equals(to.text()))) {
                to.warning(
                        say("The state `{0}` is disabled, so this transition is never taken.", to.text()),
                        say("Enable the state, or remove the transition."));
            } else if (target < 0 && to.value() instanceof Json.Str) {
                to.error(
                        say("This transition leads to `{0}`, which is not a state of this machine.", to.text()),
                        Hints.choose(to.text(), enabled, say("Use the id of one of its states.")));
            }
            read.add(transition(site, at, target));
        }
        all = read.stream().filter(transition -> transition.target() >= 0).toArray(Transition[]::new);
    }

    private static Transition transition(NodeSite site, Cursor at, int target) {
        String name = "transitions/" + at.key();
        Status on = switch (at.at("on").text()) {
            case "success" -> Status.SUCCESS;
            case "failure" -> Status.FAILURE;
            default -> null;
        };
        return new Transition(
                target,
                site.compile(at.at("when"), Shape.Text.CONDITION, name + "/when")
                        .map(Expression::bool)
                        .orElse(null),
                site.compile(at.at("after"), TreeSchema.AFTER.shape(), name + "/after")
                        .map(Expression::number)
                        .orElse(null),
                on);
    }

    /** The target of the first match among those that wait for {@code ended}, which is null before the body's tick. */
    int firstMatch(Run run, @Nullable Status ended, StateClock clock) {
        for (Transition transition : all) {
            if (transition.on() == ended
                    && (transition.after() == null || clock.hasRun(run, transition.after()))
                    && (transition.when() == null || transition.when().test(run))) {
                return transition.target();
            }
        }
        return NONE;
    }
}
