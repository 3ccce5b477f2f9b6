package dev.deadwood.tools.cli;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.DebugNames;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.record.AgentSummary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood why}, which answers from a recording as the Why? panel does. */
@Command(name = "why", description = "Says why a node did what it did, from a recording.")
final class WhyCommand extends BaseCommand {
    private static final int MOST_LISTED = 8;

    @Parameters(paramLabel = "FILE", description = "A recording, from a game or from run --record.")
    private Path file = Path.of("");

    @Option(
            names = "--agent",
            required = true,
            paramLabel = "LABEL_OR_ID",
            description = "The agent's label, or its id.")
    private String agent = "";

    @Option(
            names = "--at",
            required = true,
            paramLabel = "SECONDS",
            description = "The time, as on the editor's clock.")
    private double seconds;

    @Option(
            names = "--node",
            required = true,
            paramLabel = "ID",
            description = "The node's id. For one use of a subtree, put the subtree node's id and a slash first.")
    private String node = "";

    @Override
    public Integer call() {
        if (!(seconds >= 0)) {
            throw wrongCall("--at must be 0 or more seconds");
        }
        GameDebugger recording = GameDebugger.open(existing(file), seconds, Debugger.BUDGET);
        double first = recording.debugFrame().time().seconds();
        recording.seek(Integer.MAX_VALUE);
        recording.status().remark().ifPresent(err()::println);
        DebugFrame frame = recording.debugFrame();
        if (print(frame.errors(), err()) != FINE) {
            return PROBLEMS;
        }
        double found = frame.time().seconds();
        boolean isNear = Math.abs(found - seconds) <= frame.tickRate().seconds(1.5);
        if (!isNear && first < seconds && seconds < found) {
            err().println("No tick ends at " + Values.text(seconds) + " s. This is the next, at " + Values.text(found)
                    + " s.");
        } else if (!isNear) {
            recording = GameDebugger.open(file, Double.POSITIVE_INFINITY, Debugger.BUDGET);
            recording.seek(Integer.MAX_VALUE);
            return fail("has no tick at " + Values.text(seconds) + " s. It runs from " + Values.text(first) + " to "
                    + Values.text(recording.debugFrame().time().seconds()) + " s.");
        }
        Optional<AgentSummary> meant = find(frame.agents().all());
        if (meant.isEmpty()) {
            return fail("has no agent `" + agent + "` at that time. "
                    + hint(frame.agents().all()));
        }
        recording.watch(meant.get().id());
        return answer(recording.debugFrame());
    }

    /** The newest with that label, or else the one with that id or name. */
    private Optional<AgentSummary> find(List<AgentSummary> all) {
        return all.stream()
                .filter(each -> !agent.isEmpty() && each.label().equals(agent))
                .reduce((earlier, later) -> later)
                .or(() -> all.stream()
                        .filter(each -> List.of(each.name(), "" + each.gameId(), "#" + each.gameId())
                                .contains(agent))
                        .findFirst());
    }

    private String hint(List<AgentSummary> all) {
        List<String> names = all.stream().map(AgentSummary::name).toList();
        return Hints.didYouMean(agent, names)
                .map(Message::toString)
                .orElse(
                        names.isEmpty()
                                ? "There are none."
                                : "There are "
                                        + String.join(", ", names.subList(0, Math.min(MOST_LISTED, names.size())))
                                        + (names.size() > MOST_LISTED ? " and more." : "."));
    }

    private int answer(DebugFrame frame) {
        WhyReport report = frame.whyReport();
        List<CompiledNode> nodes =
                report.program() == null ? List.of() : report.program().nodes();
        Optional<CompiledNode> meant = nodes.stream()
                .filter(each -> each.info().path().equals(node))
                .findFirst()
                .or(() -> report.mostActiveOf(nodes.stream()
                        .filter(each -> each.info().id().equals(node))
                        .toList()));
        DebugNames names = new DebugNames(frame, UnaryOperator.identity());
        if (meant.isEmpty()) {
            Set<String> ids = nodes.stream().map(each -> each.info().id()).collect(Collectors.toSet());
            return fail("has no node `" + node + "` in the trees of " + names.creature(frame.watched()) + ". "
                    + Hints.didYouMean(node, ids).map(Message::toString).orElse("A node's id is in its tree's file."));
        }
        if (!meant.get().info().path().equals(node)) {
            err().println("This is the node " + meant.get().info().path() + ", of "
                    + meant.get().info().file() + ".");
        }
        WhyReport.Answer answer = report.why(meant.get());
        out().println(names.fill(answer.now()));
        answer.last().ifPresent(last -> {
            out().println(say(
                    "Last ran {0} s ago", Values.text(frame.tickRate().seconds(frame.ticks() - last.tick()))));
            out().println(names.fill(last.why()));
        });
        return FINE;
    }

    private int fail(String what) {
        err().println(file + " " + what);
        return PROBLEMS;
    }
}
