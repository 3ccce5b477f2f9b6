package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A place at which the run stops, at the end of the tick.
 *
 * @param condition an expression that sees what the node sees; empty for always
 * @param only the id of the one creature that it is for, or -1 for all
 */
public record Breakpoint(NodeRef node, Set<On> on, String condition, int only) {
    /** What the node does. It has started when it is entered and does not fail in that same tick. */
    public enum On {
        START,
        SUCCESS,
        FAILURE,
        HALT;

        public Message title() {
            return switch (this) {
                case START -> say("Start");
                case SUCCESS -> say("Success");
                case FAILURE -> say("Failure");
                case HALT -> say("Halt");
            };
        }
    }

    /** A breakpoint that a creature hit, in the {@link SubtreeCall} with the path {@code call}. */
    public record Stop(NodeRef node, String call, NodeName name, On on, int creature, int tick) {}

    public static Breakpoint onStart(NodeRef node) {
        return new Breakpoint(node, Set.of(On.START), "", -1);
    }

    public Breakpoint toggling(On debugFrame) {
        return new Breakpoint(
                node,
                Stream.of(On.values())
                        .filter(each -> on.contains(each) != (each == debugFrame))
                        .collect(Collectors.toUnmodifiableSet()),
                condition,
                only);
    }
}
