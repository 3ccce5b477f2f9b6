package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.node.TransitionOutcome;
import dev.deadwood.core.internal.creatures.verb.QueryCandidate;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.NodeEvent;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeTitle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the events of one agent's nodes, and keeps the last thing that happened to each, with the reason and the values of that moment. */
final class WhyRecorder {
    private final Map<String, WhyReport.Account> accounts = new HashMap<>();
    private final Map<String, WhyReport.Account> attempts = new HashMap<>();
    private final Deque<Visit> visits = new ArrayDeque<>();
    private final Map<CompiledNode, Message> notes = new HashMap<>();
    private final Map<String, QueryResult> queries = new HashMap<>();
    private final Context context;

    private int since;

    /** The position query that is being ticked, if one is. */
    private @Nullable QueryVisit query;

    /** What it needs beside the events. The preview knows more than a game's records do. */
    interface Context {
        /** How many ticks have run, the one under way included. */
        int ticks();

        Point placeOf(long id);

        /** What to say of a game's node that has failed and has given no reason. */
        Message failureOfGamesNode();

        /** The answer, with whatever else bears on it at this moment. */
        default Message withRemarks(Message answer) {
            return answer;
        }
    }

    /** All that a recorder knows between two ticks, having watched from the tick {@code since}. */
    record State(
            int since,
            Map<String, WhyReport.Account> accounts,
            Map<String, WhyReport.Account> attempts,
            Map<String, QueryResult> queries) {
        static State empty(int since) {
            return new State(since, Map.of(), Map.of(), Map.of());
        }
    }

    /** A node that is being ticked. */
    private static final class Visit {
        final CompiledNode node;
        boolean isForced;

        @Nullable
        Message unmet;

        @Nullable
        Message refusal;

        @Nullable
        CompiledNode lastChild;

        /** The children that failed in this visit, and how many failures that was in all. */
        final Map<CompiledNode, WhyReport.Account> failed = new LinkedHashMap<>();

        int failures;
        List<Message> values = List.of();

        Visit(CompiledNode node) {
            this.node = node;
        }
    }

    WhyRecorder(Context context) {
        this.context = context;
    }

    State state() {
        return new State(since, Map.copyOf(accounts), Map.copyOf(attempts), Map.copyOf(queries));
    }

    void restore(State state) {
        since = state.since();
        accounts.clear();
        accounts.putAll(state.accounts());
        attempts.clear();
        attempts.putAll(state.attempts());
        queries.clear();
        queries.putAll(state.queries());
        notes.clear();
    }

    void accept(NodeEvent event) {
        CompiledNode node = event.node();
        switch (event.kind()) {
            case NOTE -> noted(node, requireNonNull(event.why()));
            case RETURN -> returned(node, event.entering(), requireNonNull(event.status()));
            default -> {
                if (query == null) {
                    acceptOutsideQueries(event);
                }
            }
        }
    }

    private void acceptOutsideQueries(NodeEvent event) {
        switch (event.kind()) {
            case VISIT -> visiting(event.node());
            case FORCE -> visits.element().isForced = true;
            case ADMIT -> admitted(event.node(), event.arguments());
            case REFUSE -> {
                Message why = requireNonNull(event.why());
                visits.element().refusal = event.entering() ? say("Not started: {0}", why) : say("Halted: {0}", why);
            }
            case UNMET -> visits.element().unmet = event.why();
            default -> halted(event.node());
        }
    }

    private void visiting(CompiledNode node) {
        String path = node.info().path();
        if (node.info().parent().isEmpty() && WhyReport.isInInstantTree(path)) {
            /* Only a reaction's latest run is shown. */
            String instantTree = path.substring(0, path.indexOf('/') + 1);
            accounts.keySet().removeIf(other -> other.startsWith(instantTree));
        }
        notes.remove(node);
        visits.push(new Visit(node));
    }

    private void admitted(CompiledNode node, Map<String, ShownValue> arguments) {
        if (DeclaredType.isQuery(node)) {
            query = new QueryVisit(node, context::placeOf);
        } else {
            visits.element().values = arguments.entrySet().stream()
                    .map(each -> say("{0} = {1}", say(NodeTitle.words(each.getKey())), each.getValue()))
                    .toList();
        }
    }

    private void noted(CompiledNode node, Message why) {
        if (query != null) {
            if (node == query.query) {
                QueryCandidate.in(why).ifPresentOrElse(query::add, () -> notes.put(node, why));
            }
            return;
        }
        Optional<TransitionOutcome> transition = TransitionOutcome.in(why);
        if (transition.isPresent()) {
            keepTransition(node, transition.get());
            return;
        }
        notes.put(node, why);
        if (visits.stream().noneMatch(visit -> visit.node == node)) {
            keep(node, WhyReport.Outcome.PASSED_OVER, why);
        }
    }

    private void returned(CompiledNode node, boolean entering, Status status) {
        if (query != null && node != query.query) {
            query.count(node, status);
            return;
        }
        Visit visit = visits.pop();
        Message note = notes.remove(node);
        QueryVisit ended = query;
        query = null;
        WhyReport.Account account;
        if (visit.isForced) {
            account = keep(
                    node,
                    WhyReport.Outcome.of(status),
                    status == Status.SUCCESS ? say("Forced to succeed") : say("Forced to fail"));
        } else if (ended != null) {
            account = keepQuery(ended, status, note != null ? note : result(visit, status));
        } else if (visit.refusal != null) {
            account = keepWithRemarks(visit, outcomeOf(status, entering), visit.refusal);
        } else if (note == null && visit.lastChild != null && status == Status.FAILURE) {
            account = blame(visit, visit.lastChild);
        } else {
            account = keepWithRemarks(visit, WhyReport.Outcome.of(status), note != null ? note : result(visit, status));
        }
        // A node that its guard refused, or that never got to its child, such as a cooldown, made no real attempt.
        boolean gotThrough = node.children().isEmpty() || visit.lastChild != null || ended != null;
        if (account.outcome() != WhyReport.Outcome.REFUSED && gotThrough) {
            attempts.put(node.info().path(), account);
        }
        Visit parent = visits.peek();
        // A state's onExit runs inside whichever node halts the state, and has no part in that node's result.
        if (parent != null && parent.node.info().path().equals(node.info().parent())) {
            parent.lastChild = node;
            if (status == Status.FAILURE) {
                parent.failed.put(node, account);
                parent.failures++;
            }
        }
    }

    private void halted(CompiledNode node) {
        Message own = notes.remove(node);
        Message why = own != null && DeclaredType.isState(node) ? own : halter(node);
        attempts.put(node.info().path(), keep(node, WhyReport.Outcome.HALTED, why));
    }

    private void keepTransition(CompiledNode owner, TransitionOutcome transition) {
        String path = WhyReport.transitionPath(owner, transition.index());
        WhyReport.Outcome outcome = transition.taken() ? WhyReport.Outcome.SUCCESS : WhyReport.Outcome.REFUSED;
        Message why = context.withRemarks(transition.why());
        WhyReport.Account account = new WhyReport.Account(context.ticks(), outcome, why, owner, transition.why());
        accounts.put(path, account);
        if (transition.taken()) {
            attempts.put(path, account);
        }
    }

    private WhyReport.Account keepQuery(QueryVisit ended, Status status, Message summary) {
        QueryResult result = ended.result(context.ticks(), summary);
        queries.put(ended.query.info().path(), result);
        for (WhyReport.Account test : ended.accounts(context.ticks())) {
            attempts.put(test.source().info().path(), keep(test.source(), test));
        }
        Message why = summary;
        for (Map.Entry<Object, Integer> each : result.rejections().entrySet()) {
            why = say("{0}\n• {1}", why, QueryResult.rejected(each.getValue(), each.getKey()));
        }
        return keep(
                ended.query,
                new WhyReport.Account(context.ticks(), WhyReport.Outcome.of(status), why, ended.query, summary));
    }

    /** The nodes above it quote only the short cause, without the remarks. */
    private WhyReport.Account keepWithRemarks(Visit visit, WhyReport.Outcome outcome, Message cause) {
        Message why = context.withRemarks(cause);
        return keep(visit.node, new WhyReport.Account(context.ticks(), outcome, why, visit.node, cause));
    }

    private WhyReport.Account keep(CompiledNode node, WhyReport.Outcome outcome, Message why) {
        return keep(node, new WhyReport.Account(context.ticks(), outcome, why, node, why));
    }

    private WhyReport.Account keep(CompiledNode node, WhyReport.Account account) {
        accounts.put(node.info().path(), account);
        return account;
    }

    /** Explains a failure by what the node's children did. */
    private WhyReport.Account blame(Visit visit, CompiledNode lastChild) {
        CompiledNode node = visit.node;
        WhyReport.Account below = visit.failed.get(lastChild);
        if (below == null) {
            return keep(
                    node,
                    WhyReport.Outcome.FAILURE,
                    DeclaredType.onlyFails(node)
                            ? say("It always fails, whatever its child's result")
                            : say("Failed because {0} did not fail", lastChild));
        }
        Optional<Message> aimless = below.source() == lastChild && below.outcome() == WhyReport.Outcome.REFUSED
                ? lackingTarget(node)
                : Optional.empty();
        if (aimless.isPresent()) {
            return keepWithRemarks(visit, WhyReport.Outcome.FAILURE, aimless.get());
        }
        Message why = say("Failed because of {0}. {1}", sourceOf(below, node), below.cause());
        if (visit.failed.size() > 1 && !DeclaredType.isService(node)) {
            why = Messages.withPoints(
                    say("{0} of its children failed", visit.failed.size()),
                    List.copyOf(visit.failed.values()),
                    each -> say("{0}: {1}", sourceOf(each, node), each.cause()));
        } else if (visit.failed.size() == 1 && visit.failures > 1) {
            why = say("{0} tries failed. The last: {1}", visit.failures, why);
        }
        return keep(
                node,
                new WhyReport.Account(context.ticks(), WhyReport.Outcome.FAILURE, why, below.source(), below.cause()));
    }

    /** A tree of the library is refused when what it acts on is nowhere, which is said in the terms of the node that runs it. */
    private static Optional<Message> lackingTarget(CompiledNode subtree) {
        Json.Obj given = subtree.debugInfo().source().writtenArguments();
        return LibraryTree.named(DeclaredType.isSubtree(subtree) ? given.text("tree") : "")
                .flatMap(LibraryTree::target)
                .map(name ->
                        say("Not started, since `{0}` is nowhere", NodeTitle.value(given.get(name), Shape.Open.OPEN)));
    }

    /** The node at the bottom of a failure, with its tree if that is not the tree of {@code reader}. */
    private static Message sourceOf(WhyReport.Account failure, CompiledNode reader) {
        String file = failure.source().info().file();
        NodeName name = NodeName.of(failure.source());
        return file.equals(reader.info().file())
                ? say("{0}", name)
                : say("{0} in the tree {1}", name, FileFormat.TREE.nameOf(file));
    }

    private Message result(Visit visit, Status status) {
        Message plain = switch (status) {
            case SUCCESS -> say("Succeeded");
            case FAILURE -> visit.node.debugInfo().isBuiltIn() ? say("Failed") : context.failureOfGamesNode();
            case RUNNING -> say("Running");
        };
        if (visit.unmet != null) {
            return say("{0}: {1}", plain, visit.unmet);
        }
        return visit.values.isEmpty() ? plain : say("{0}, with {1}", plain, Messages.listed(visit.values));
    }

    /** Whoever is being ticked is the cause: a rival branch that is starting, or a node above that has stopped. */
    private Message halter(CompiledNode halted) {
        Visit below = null;
        for (Visit visit : visits) {
            if (holds(visit.node, halted)) {
                CompiledNode rival = below != null ? below.node : visit.lastChild;
                Message reason = visit.refusal != null ? visit.refusal : notes.get(visit.node);
                if (reason != null) {
                    return say("Halted with {0}. {1}", NodeName.of(visit.node), reason);
                }
                return say(
                        "Halted by {0}",
                        rival != null && !holds(rival, halted) ? NodeName.ofBranch(rival) : NodeName.of(visit.node));
            }
            below = visit;
        }
        return say("Halted by its death, its removal or an edit");
    }

    private static boolean holds(CompiledNode above, CompiledNode node) {
        return above == node || above.children().stream().anyMatch(child -> holds(child, node));
    }

    private static WhyReport.Outcome outcomeOf(Status status, boolean entering) {
        if (status == Status.RUNNING) {
            return WhyReport.Outcome.RUNNING;
        }
        return entering ? WhyReport.Outcome.REFUSED : WhyReport.Outcome.HALTED;
    }
}
