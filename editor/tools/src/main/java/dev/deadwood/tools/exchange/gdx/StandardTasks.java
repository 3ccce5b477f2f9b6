package dev.deadwood.tools.exchange.gdx;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Parallel;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.Shuffled;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.Idioms;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the tasks that come with gdx-ai mean. */
final class StandardTasks {
    static final String INCLUDE = "include";
    static final String DYNAMIC_GUARD_SELECTOR = "dynamicGuardSelector";

    private static final List<String> BRANCHES =
            List.of("sequence", "selector", "randomSequence", "randomSelector", "parallel", DYNAMIC_GUARD_SELECTOR);
    private static final List<String> DECORATORS =
            List.of("alwaysFail", "alwaysSucceed", "invert", "repeat", "untilFail", "untilSuccess", "semaphoreGuard");
    private static final List<String> LEAVES = List.of("success", "failure", "wait", INCLUDE);
    private static final String RANDOM = "random";

    private static final Pattern CLASS =
            Pattern.compile("com\\.badlogic\\.gdx\\.ai\\.btree\\.(?:branch|decorator|leaf)\\.(\\w)(\\w+)");

    private final Problems notes;

    StandardTasks(Problems notes) {
        this.notes = notes;
    }

    /** The usual name of a standard task, given that name or its class. */
    static Optional<String> named(String nameOrClass) {
        Matcher full = CLASS.matcher(nameOrClass);
        String name = full.matches() ? full.group(1).toLowerCase(Locale.ROOT) + full.group(2) : nameOrClass;
        if (BRANCHES.contains(name) || DECORATORS.contains(name) || LEAVES.contains(name) || name.equals(RANDOM)) {
            return Optional.of(name);
        }
        return Optional.empty();
    }

    /** Refuses a task with a number of children that gdx-ai would refuse. */
    static void checkChildren(String name, Statement task) {
        if (task.children().isEmpty() && (BRANCHES.contains(name) || DECORATORS.contains(name))) {
            throw ForeignFiles.refusal(
                    task.place(), say("There is nothing below this."), say("Indent a task below it."));
        }
        int most = LEAVES.contains(name) ? 0 : 1;
        if (!BRANCHES.contains(name) && task.children().size() > most) {
            throw ForeignFiles.refusal(
                    task.children().get(most).place(),
                    say("This is one child too many for `{0}`.", task.name()),
                    say("Check its indentation, or put a sequence above it."));
        }
    }

    /** Turns a node, which has its children and its attributes as ports, into ours. */
    ForeignNode translate(ForeignNode node) {
        return switch (node.type) {
            case "sequence" -> node.become(InOrder.SEQUENCE);
            case "selector" -> node.become(InOrder.SELECTOR);
            case "randomSequence" -> node.become(Shuffled.SEQUENCE);
            case "randomSelector" -> node.become(Shuffled.SELECTOR);
            case "parallel" -> parallel(node.become(Parallel.TYPE));
            case "alwaysFail" -> node.become(ChangeStatus.FORCE_FAILURE);
            case "alwaysSucceed" -> node.become(ChangeStatus.FORCE_SUCCESS);
            case "invert" -> node.become(ChangeStatus.INVERT);
            case "repeat" -> repeat(node.become(Repeat.REPEAT));
            case "untilFail" -> Idioms.whateverItsResult(endless(node.become(Repeat.REPEAT)));
            case "untilSuccess" -> endless(node.become(Repeat.RETRY));
            case "success" -> node.become(Check.SUCCEED);
            case "failure" -> node.become(Check.FAIL);
            case "wait" -> waiting(node.become(Wait.TYPE));
            case RANDOM -> random(node.become(Check.TYPE));
            case "semaphoreGuard" -> semaphore(node);
            default -> throw new IllegalArgumentException(node.type);
        };
    }

    private ForeignNode parallel(ForeignNode node) {
        String policy = takeChoice(node, "policy", "sequence");
        String orchestrator = takeChoice(node, "orchestrator", "resume");
        if (!policy.matches("sequence|selector") || !orchestrator.matches("resume|join")) {
            return node.drop(notes);
        }
        if (orchestrator.equals("resume")) {
            node.with("reactive", Json.of(true));
        }
        return policy.equals("selector") ? Idioms.race(node) : node;
    }

    /** A round counts whatever its result, and a negative count is endless. */
    private ForeignNode repeat(ForeignNode node) {
        Distribution times = take(node, "times", "-1", true).orElse(null);
        if (times == null || times.most() == 0) {
            return node.drop(notes);
        }
        node.children.set(0, Idioms.whateverItsResult(node.children.get(0)));
        if (times.most() < 0) {
            return endless(node);
        }
        if (times.least() < 1) {
            node.lose(
                    notes,
                    say("Its random count can be less than 1."),
                    say("The child then runs once here. In gdx-ai the loop does not finish."));
        }
        return Idioms.loopingAtOnce(node.with("times", times.value()), times.most());
    }

    private static ForeignNode endless(ForeignNode loop) {
        return Idioms.loopingAtOnce(loop, Double.POSITIVE_INFINITY);
    }

    private ForeignNode waiting(ForeignNode node) {
        Distribution seconds = take(node, "seconds", "", false).orElse(null);
        if (seconds == null) {
            return node.drop(notes);
        }
        return node.with("seconds", seconds.most() < 0 ? Json.of(0) : seconds.value());
    }

    /** If it has a child, it runs that first and ignores the result. */
    private ForeignNode random(ForeignNode node) {
        Distribution success = take(node, "success", "0.5", false).orElse(null);
        if (success == null) {
            return node.drop(notes);
        }
        Json condition = Json.of("=chance(" + success.expression() + ")");
        if (node.children.isEmpty()) {
            return node.with("condition", condition);
        }
        ForeignNode roll = node.helper("roll", Check.TYPE).with("condition", condition);
        return node.become(InOrder.SEQUENCE, List.of(Idioms.whateverItsResult(node.children.get(0)), roll));
    }

    private ForeignNode semaphore(ForeignNode node) {
        node.lose(
                notes,
                say("The file does not say how many may hold this semaphore."),
                say("The node is declared as the game's own. For creatures, a claim node does the same."));
        return node;
    }

    private static Optional<Distribution> take(ForeignNode node, String port, String preset, boolean isWhole) {
        return Distribution.parse(node.take(port).map(ForeignNode.Given::text).orElse(preset), isWhole);
    }

    private static String takeChoice(ForeignNode node, String port, String preset) {
        return node.take(port)
                .map(given -> given.text().toLowerCase(Locale.ROOT))
                .orElse(preset);
    }
}
