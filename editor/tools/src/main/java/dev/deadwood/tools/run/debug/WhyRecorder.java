package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.EvaluationException;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows one creature's nodes, and keeps the last thing that happened to each, with the reason and the values of that moment. */
final class WhyRecorder implements NodeObserver {
    private final Map<String, WhyReport.Account> accounts = new HashMap<>();
    private final Deque<Visit> visits = new ArrayDeque<>();
    private final Map<CompiledNode, Message> notes = new HashMap<>();
    private final IntSupplier clock;
    private final Predicate<CompiledNode> isForced;

    /** A node that is being ticked. */
    private static final class Visit {
        final CompiledNode node;

        @Nullable
        Message refusal;

        @Nullable
        CompiledNode lastChild;

        String values = "";

        Visit(CompiledNode node) {
            this.node = node;
        }
    }

    WhyRecorder(IntSupplier clock, Predicate<CompiledNode> isForced) {
        this.clock = clock;
        this.isForced = isForced;
    }

    Map<String, WhyReport.Account> accounts() {
        return Map.copyOf(accounts);
    }

    void clear() {
        accounts.clear();
        notes.clear();
    }

    @Override
    public @Nullable Status visiting(CompiledNode node, RunState run) {
        String path = node.info().path();
        if (node.info().parent().isEmpty() && WhyReport.isInInstantTree(path)) {
            /* Only a reaction's latest run is shown. */
            String instantTree = path.substring(0, path.indexOf('/') + 1);
            accounts.keySet().removeIf(other -> other.startsWith(instantTree));
        }
        notes.remove(node);
        visits.push(new Visit(node));
        return null;
    }

    @Override
    public void guarded(CompiledNode node, RunState run, boolean entering, boolean admitted) {
        Visit visit = visits.element();
        if (admitted) {
            visit.values = node.children().isEmpty() ? values(node, run) : "";
        } else {
            Message why = (entering ? node.debugInfo().whyNot("when", run) : Optional.<Message>empty())
                    .or(() -> node.debugInfo().whyNot("while", run))
                    .orElse(say("its guard was false"));
            visit.refusal = entering ? say("Not started: {0}", why) : say("Halted: {0}", why);
        }
    }

    @Override
    public void noted(CompiledNode node, Message why) {
        notes.put(node, why);
        if (visits.stream().noneMatch(visit -> visit.node == node)) {
            keep(node, WhyReport.Outcome.PASSED_OVER, why);
        }
    }

    @Override
    public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
        Visit visit = visits.pop();
        Message note = notes.remove(node);
        if (!visits.isEmpty()) {
            visits.element().lastChild = node;
        }
        if (isForced.test(node)) {
            keep(
                    node,
                    WhyReport.Outcome.of(status),
                    status == Status.SUCCESS ? say("Forced to succeed") : say("Forced to fail"));
        } else if (visit.refusal != null) {
            keep(node, outcomeOf(status, entering), visit.refusal);
        } else {
            WhyReport.Account below = visit.lastChild == null
                    ? null
                    : accounts.get(visit.lastChild.info().path());
            if (note == null && below != null && status == Status.FAILURE) {
                blame(node, below);
            } else {
                keep(node, WhyReport.Outcome.of(status), note != null ? note : result(visit, run, status));
            }
        }
    }

    @Override
    public void halted(CompiledNode node, RunState run) {
        Message own = notes.remove(node);
        keep(node, WhyReport.Outcome.HALTED, own != null && node.info().type().equals("state") ? own : halter(node));
    }

    private void keep(CompiledNode node, WhyReport.Outcome outcome, Message why) {
        accounts.put(node.info().path(), new WhyReport.Account(clock.getAsInt(), outcome, why, node, why));
    }

    private void blame(CompiledNode node, WhyReport.Account below) {
        String file = below.source().info().file();
        Message why = file.equals(node.info().file())
                ? say("Failed because of `{0}`. {1}", below.source().name(), below.cause())
                : say(
                        "Failed because of `{0}` in the tree {1}. {2}",
                        below.source().name(), FileFormat.TREE.nameOf(file), below.cause());
        accounts.put(
                node.info().path(),
                new WhyReport.Account(clock.getAsInt(), WhyReport.Outcome.FAILURE, why, below.source(), below.cause()));
    }

    private Message result(Visit visit, RunState run, Status status) {
        CompiledNode node = visit.node;
        Message plain = switch (status) {
            case SUCCESS -> say("Succeeded");
            case FAILURE -> say("Failed");
            case RUNNING -> say("Running");
        };
        Optional<Message> condition = status != Status.SUCCESS
                        && Optional.ofNullable(node.debugInfo().arguments().get("condition"))
                                .filter(each -> each.type() == Type.BOOL)
                                .isPresent()
                ? node.debugInfo().whyNot("condition", run)
                : Optional.empty();
        if (condition.isPresent()) {
            return say("{0}: {1}", plain, condition.get());
        }
        return visit.values.isEmpty() ? plain : say("{0}, with {1}", plain, visit.values);
    }

    /** Whoever is being ticked is the cause: a rival branch that is starting, or a node above that has stopped. */
    private Message halter(CompiledNode halted) {
        Visit below = null;
        for (Visit visit : visits) {
            if (holds(visit.node, halted)) {
                CompiledNode rival = below != null ? below.node : visit.lastChild;
                Message reason = visit.refusal != null ? visit.refusal : notes.get(visit.node);
                if (reason != null) {
                    return say("Halted with {0}. {1}", visit.node.name(), reason);
                }
                return say("Halted by {0}", (rival != null && !holds(rival, halted) ? rival : visit.node).name());
            }
            below = visit;
        }
        return say("Halted by its death, its removal or an edit");
    }

    private static boolean holds(CompiledNode above, CompiledNode node) {
        return above == node || above.children().stream().anyMatch(child -> holds(child, node));
    }

    private static String values(CompiledNode node, RunState run) {
        return node.debugInfo().arguments().entrySet().stream()
                .filter(each -> each.getValue().constant() == null
                        && !each.getKey().equals("where")
                        && !each.getValue().equals(Expression.SELF))
                .map(each -> each.getKey() + " = " + textOf(each.getValue(), run))
                .collect(Collectors.joining(", "));
    }

    /** The node may never read this argument, so looking at it must not make the node fail. */
    static String textOf(Expression argument, RunState run) {
        try {
            return Values.text(argument.evaluate(run));
        } catch (EvaluationException unusable) {
            return "?";
        }
    }

    private static WhyReport.Outcome outcomeOf(Status status, boolean entering) {
        if (status == Status.RUNNING) {
            return WhyReport.Outcome.RUNNING;
        }
        return entering ? WhyReport.Outcome.REFUSED : WhyReport.Outcome.HALTED;
    }
}
