package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.problem.Message;
import dev.deadwood.debug.internal.NodeEvent;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.record.TickRecord;
import dev.deadwood.tools.run.record.TracedAgent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

        /** As records and commands have it. */
        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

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
    public record Stop(NodeRef node, String call, NodeName name, On on, int creature, int tick) {
        static Stop at(CompiledNode node, On on, int creature, int tick) {
            return new Stop(
                    NodeRef.of(node), SubtreeCall.pathOf(node.info().path()), NodeName.of(node), on, creature, tick);
        }

        /** The one that a game says it has paused at. */
        static Optional<Stop> in(TickRecord record, TickRecord.Stop told) {
            return record.traces().stream()
                    .filter(trace -> trace.agent().id() == told.agent())
                    .flatMap(trace -> Stream.ofNullable(trace.program()))
                    .flatMap(program -> Stream.ofNullable(program.node(told.path())))
                    .flatMap(node -> Stream.of(On.values())
                            .filter(on -> on.word().equals(told.on()))
                            .map(on -> at(node, on, told.agent(), record.tick())))
                    .findFirst();
        }

        /** The first of these breakpoints that a recorded tick hits. */
        static Optional<Stop> first(TickRecord record, List<Breakpoint> all) {
            for (TracedAgent trace : record.traces()) {
                for (NodeEvent event : trace.details().events()) {
                    Optional<On> met = all.stream()
                            .flatMap(each -> each.hitBy(event, trace.agent().id()).stream())
                            .findFirst();
                    if (met.isPresent()) {
                        return Optional.of(
                                at(event.node(), met.get(), trace.agent().id(), record.tick()));
                    }
                }
            }
            return Optional.empty();
        }
    }

    public static Breakpoint onStart(NodeRef node) {
        return new Breakpoint(node, Set.of(On.START), "", -1);
    }

    public Breakpoint toggling(On occasion) {
        return new Breakpoint(
                node,
                Stream.of(On.values())
                        .filter(each -> on.contains(each) != (each == occasion))
                        .collect(Collectors.toUnmodifiableSet()),
                condition,
                only);
    }

    private Optional<On> hitBy(NodeEvent event, int creature) {
        if (event.occasions().isEmpty() || !node.equals(NodeRef.of(event.node())) || (only >= 0 && only != creature)) {
            return Optional.empty();
        }
        return on.stream()
                .sorted()
                .filter(each -> event.occasions().contains(each.word()))
                .findFirst();
    }
}
