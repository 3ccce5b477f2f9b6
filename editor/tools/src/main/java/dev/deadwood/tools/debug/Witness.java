package dev.deadwood.tools.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.expression.EvaluationException;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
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
final class Witness implements Watcher {
    private final Map<String, Testimony.Account> accounts = new HashMap<>();
    private final Deque<Visit> visits = new ArrayDeque<>();
    private final Map<Node, Message> notes = new HashMap<>();
    private final IntSupplier clock;
    private final Predicate<Node> isForced;

    /** A node that is being ticked. */
    private static final class Visit {
        final Node node;

        @Nullable
        Message refusal;

        @Nullable
        Node lastChild;

        String values = "";

        Visit(Node node) {
            this.node = node;
        }
    }

    Witness(IntSupplier clock, Predicate<Node> isForced) {
        this.clock = clock;
        this.isForced = isForced;
    }

    Map<String, Testimony.Account> accounts() {
        return Map.copyOf(accounts);
    }

    void clear() {
        accounts.clear();
        notes.clear();
    }

    @Override
    public @Nullable Status visiting(Node node, Run run) {
        String path = node.info().path();
        if (node.info().parent().isEmpty() && Testimony.isInReflex(path)) {
            /* Only a reaction's latest run is shown. */
            String reflex = path.substring(0, path.indexOf('/') + 1);
            accounts.keySet().removeIf(other -> other.startsWith(reflex));
        }
        notes.remove(node);
        visits.push(new Visit(node));
        return null;
    }

    @Override
    public void guarded(Node node, Run run, boolean entering, boolean admitted) {
        Visit visit = visits.element();
        if (admitted) {
            visit.values = node.children().isEmpty() ? values(node, run) : "";
        } else {
            Message why = (entering ? node.lens().whyNot("when", run) : Optional.<Message>empty())
                    .or(() -> node.lens().whyNot("while", run))
                    .orElse(say("its guard was false"));
            visit.refusal = entering ? say("Not started: {0}", why) : say("Halted: {0}", why);
        }
    }

    @Override
    public void noted(Node node, Message why) {
        notes.put(node, why);
        if (visits.stream().noneMatch(visit -> visit.node == node)) {
            keep(node, Testimony.Outcome.PASSED_OVER, why);
        }
    }

    @Override
    public void returned(Node node, Run run, boolean entering, Status status) {
        Visit visit = visits.pop();
        Message note = notes.remove(node);
        if (!visits.isEmpty()) {
            visits.element().lastChild = node;
        }
        if (isForced.test(node)) {
            keep(
                    node,
                    Testimony.Outcome.of(status),
                    status == Status.SUCCESS ? say("Forced to succeed") : say("Forced to fail"));
        } else if (visit.refusal != null) {
            keep(
                    node,
                    status == Status.RUNNING
                            ? Testimony.Outcome.RUNNING
                            : entering ? Testimony.Outcome.REFUSED : Testimony.Outcome.HALTED,
                    visit.refusal);
        } else {
            Testimony.Account below = visit.lastChild == null
                    ? null
                    : accounts.get(visit.lastChild.info().path());
            if (note == null && below != null && status == Status.FAILURE) {
                blame(node, below);
            } else {
                keep(node, Testimony.Outcome.of(status), note != null ? note : result(visit, run, status));
            }
        }
    }

    @Override
    public void halted(Node node, Run run) {
        Message own = notes.remove(node);
        keep(node, Testimony.Outcome.HALTED, own != null && node.info().type().equals("state") ? own : halter(node));
    }

    private void keep(Node node, Testimony.Outcome outcome, Message why) {
        accounts.put(node.info().path(), new Testimony.Account(clock.getAsInt(), outcome, why, node, why));
    }

    private void blame(Node node, Testimony.Account below) {
        String file = below.source().info().file();
        Message why = file.equals(node.info().file())
                ? say("Failed because of `{0}`. {1}", below.source().name(), below.cause())
                : say(
                        "Failed because of `{0}` in the tree {1}. {2}",
                        below.source().name(), FileKind.TREE.nameOf(file), below.cause());
        accounts.put(
                node.info().path(),
                new Testimony.Account(clock.getAsInt(), Testimony.Outcome.FAILURE, why, below.source(), below.cause()));
    }

    private Message result(Visit visit, Run run, Status status) {
        Node node = visit.node;
        Message plain = switch (status) {
            case SUCCESS -> say("Succeeded");
            case FAILURE -> say("Failed");
            case RUNNING -> say("Running");
        };
        Optional<Message> condition = status != Status.SUCCESS
                        && Optional.ofNullable(node.lens().arguments().get("condition"))
                                .filter(each -> each.type() == Type.BOOL)
                                .isPresent()
                ? node.lens().whyNot("condition", run)
                : Optional.empty();
        if (condition.isPresent()) {
            return say("{0}: {1}", plain, condition.get());
        }
        return visit.values.isEmpty() ? plain : say("{0}, with {1}", plain, visit.values);
    }

    /** Whoever is being ticked is the cause: a rival branch that is starting, or a node above that has stopped. */
    private Message halter(Node halted) {
        Visit below = null;
        for (Visit visit : visits) {
            if (holds(visit.node, halted)) {
                Node rival = below != null ? below.node : visit.lastChild;
                Message reason = visit.refusal != null ? visit.refusal : notes.get(visit.node);
                return reason != null
                        ? say("Halted with {0}. {1}", visit.node.name(), reason)
                        : say("Halted by {0}", (rival != null && !holds(rival, halted) ? rival : visit.node).name());
            }
            below = visit;
        }
        return say("Halted by its death, its removal or an edit");
    }

    private static boolean holds(Node above, Node node) {
        return above == node || above.children().stream().anyMatch(child -> holds(child, node));
    }

    private static String values(Node node, Run run) {
        return node.lens().arguments().entrySet().stream()
                .filter(each -> each.getValue().constant() == null
                        && !each.getKey().equals("where")
                        && !each.getValue().equals(Expression.SELF))
                .map(each -> each.getKey() + " = " + textOf(each.getValue(), run))
                .collect(Collectors.joining(", "));
    }

    /** The node may never read this argument, so looking at it must not make the node fail. */
    static String textOf(Expression argument, Run run) {
        try {
            return Values.text(argument.evaluate(run));
        } catch (EvaluationException unusable) {
            return "?";
        }
    }
}
