package dev.deadwood.core;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded random trees that use every control node, over leaves whose results are random numbers. */
public final class RandomTrees {
    private static final String DECLARATIONS = """
            {`events`: [{`name`: `ping`, `type`: `number`}], `nodes`: [
              {`name`: `maybe`, `kind`: `condition`}, {`name`: `act`, `kind`: `action`},
              {`name`: `grab`, `kind`: `action`, `takesOver`: true},
              {`name`: `work`, `kind`: `task`, `args`: [{`name`: `tag`, `type`: `text`}]}]}""";
    private static final String KEYS =
            "`blackboard`: {`n`: {`type`: `number`, `result`: true}, `spot`: {`type`: `point`}, `word`: {`type`: `text`}}";

    private final Random random;
    private boolean insideSubtree;
    private boolean subtreeUsed;
    private int ids;

    private RandomTrees(long seed) {
        random = new Random(seed);
    }

    /** A project with a tree named main. */
    public static SourceProject project(long seed) {
        RandomTrees trees = new RandomTrees(seed);
        String main = "{" + KEYS + ", `root`: " + trees.node(5, false) + "}";
        trees.insideSubtree = true;
        return Projects.of(
                "game.nodes.json",
                DECLARATIONS,
                "main.tree.json",
                main,
                "part.tree.json",
                "{" + KEYS + ", `root`: " + trees.node(2, false) + "}");
    }

    /** Leaves that write what happens to them in the agent's diary. */
    public static GameLinker<List<String>> bindings() {
        return new GameLinker<List<String>>()
                .condition("maybe", call -> call.random(0) < 0.5)
                .action("act", call -> call.self().add("act") && call.random(0) < 0.6)
                .action("grab", call -> call.self().add("grab") && call.random(0) < 0.6)
                .task("work", new Work());
    }

    private static final class Work implements Task<List<String>> {
        @Override
        public int slots() {
            return 1;
        }

        @Override
        public boolean canStart(Call<List<String>> call) {
            return call.random(0) < 0.8;
        }

        @Override
        public void start(Call<List<String>> call) {
            call.self().add("start " + call.text("tag"));
            call.setSlot(0, Math.floor(call.random(1) * 6));
        }

        @Override
        public Status tick(Call<List<String>> call) {
            call.setSlot(0, call.slot(0) - 1);
            call.self().add((call.slot(0) < 0 ? "finish " : "tick ") + call.text("tag"));
            return call.slot(0) < 0 ? Status.of(call.random(2) < 0.6) : Status.RUNNING;
        }

        @Override
        public void halt(Call<List<String>> call) {
            call.self().add("halt " + call.text("tag"));
        }
    }

    private String node(int depth, boolean instant) {
        if (depth == 0 || random.nextInt(8) == 0) {
            return leaf(instant);
        }
        Supplier<String> child = () -> node(depth - 1, instant);
        return switch (random.nextInt(instant ? 10 : 15)) {
            case 0, 1, 2 ->
                make(
                        pick(
                                "sequence",
                                "selector",
                                "reactiveSequence",
                                "reactiveSelector",
                                "shuffledSequence",
                                "shuffledSelector",
                                "random"),
                        "",
                        some(child));
            case 3 -> make("parallel", pick("", "`successes`: 1", "`failures`: 2"), some(child));
            case 4 -> make(pick("invert", "forceSuccess", "forceFailure", "once"), "", child.get());
            case 5 ->
                make(
                        pick("timeout", "cooldown", instant ? "timeout" : "delay"),
                        "`seconds`: " + seconds(),
                        child.get());
            case 6 ->
                make(
                        "switch",
                        "`value`: `=n % 2`, `reactive`: " + random.nextBoolean(),
                        some(() -> make("case", pick("", "`is`: 0", "`is`: 1"), child.get())));
            case 7 ->
                make(
                        "utility",
                        "`inertia`: 0.2",
                        some(() -> make("candidate", "`score`: `=uniform(-0.2, 1)`", child.get())));
            case 8 -> make("every", "`seconds`: " + seconds(), node(1, true) + ", " + child.get());
            case 9 ->
                random.nextBoolean()
                        ? make("attempt", "`times`: 3", node(1, true))
                        : make("forEach", "`item`: `word`, `list`: [`a`, `b`]", node(1, true));
            case 10 -> make(pick("repeat", "retry"), pick("", "`times`: 3"), child.get());
            case 11 ->
                random.nextBoolean()
                        ? make("limit", "`times`: 4", child.get())
                        : make("chance", "`probability`: 0.7", child.get());
            case 12 ->
                make(
                        "goals",
                        "",
                        some(() -> make(
                                "goal",
                                "`priority`: " + random.nextInt(3) + ", `controls`: "
                                        + pick("[]", "[`a`]", "[`b`]", "[`a`, `b`]"),
                                child.get())));
            default -> machine(child);
        };
    }

    private String machine(Supplier<String> body) {
        List<String> names =
                Stream.generate(() -> "s" + ids++).limit(1 + random.nextInt(3)).toList();
        Supplier<String> transition = () -> "{`to`: `" + pick(names.toArray(String[]::new)) + "`, "
                + pick(
                        "`when`: `chance(0.2)`",
                        "`after`: " + seconds(),
                        "`on`: `success`",
                        "`on`: `failure`",
                        "`when`: `received('ping')`")
                + "}";
        String states = names.stream()
                .map(name -> "{`id`: `" + name + "`, `type`: `state`, `onEnter`: " + node(1, true) + ", `onExit`: "
                        + node(1, true) + ", "
                        + (random.nextInt(4) == 0
                                ? "`args`: {`final`: true}"
                                : "`transitions`: [" + some(transition) + "]")
                        + ", `children`: [" + body.get() + "]}")
                .collect(Collectors.joining(", "));
        return "{`id`: `n" + ids++ + "`, `type`: `stateMachine`, `transitions`: [" + transition.get()
                + "], `children`: [" + states + "]}";
    }

    private String leaf(boolean instant) {
        int choice = random.nextInt(instant ? 5 : 12);
        if (choice == 5 && !insideSubtree && !subtreeUsed) {
            subtreeUsed = true;
            return make("subtree", "`tree`: `part`, `n`: `n`", "");
        }
        return switch (choice) {
            case 0, 1, 2 -> make(pick("maybe", "act", "grab", "succeed", "fail"), "", "");
            case 3 ->
                make(
                        "set",
                        pick("`key`: `n`, `value`: `=n + 1`", "`key`: `spot`, `value`: `=point(uniform(0, 1), 1 / n)`"),
                        "");
            case 4 -> make("sendEvent", "`event`: `ping`, `value`: `=n + 3`", "");
            case 6 -> make("wait", "`seconds`: " + seconds(), "");
            case 7 -> make("waitForEvent", "`event`: `ping`, `into`: `n`", "");
            default -> make("work", "`tag`: `w" + ids + "`", "");
        };
    }

    private String make(String type, String args, String children) {
        String guard = pick("", "", "", "", "`when`: `chance(0.7)`, ", "`while`: `chance(0.85)`, ");
        return "{`id`: `n" + ids++ + "`, `type`: `" + type + "`, " + guard + "`args`: {" + args + "}, `children`: ["
                + children + "]}";
    }

    private String some(Supplier<String> item) {
        return Stream.generate(item).limit(1 + random.nextInt(3)).collect(Collectors.joining(", "));
    }

    private String seconds() {
        return pick("0", "0.1", "0.35", "`=uniform(0, 0.6)`");
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
