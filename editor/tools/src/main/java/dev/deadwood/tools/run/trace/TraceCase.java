package dev.deadwood.tools.run.trace;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.DeclarationReader;
import dev.deadwood.core.internal.compile.declaration.DeclarationSchema;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A case file: a tree, scripts for its leaves and inputs, and perhaps the lines that it should print. */
public final class TraceCase {
    private static final Field TICK_RATE = optional(
                    "tickRate", Shape.NUMBER.between(0.001, 1_000_000), "Ticks a second.")
            .preset(20);
    private static final Field TICKS =
            required("ticks", Shape.NUMBER.whole().between(0, 1_000_000), "How many ticks to run.");
    private static final Field SEED = optional(
                    "seed",
                    Shape.NUMBER.whole().between(Integer.MIN_VALUE, Integer.MAX_VALUE),
                    "The seed of the random numbers.")
            .preset(0);

    /** The fields of a case. */
    public static final FileFormat KIND = new FileFormat(
            "case",
            ".json",
            Shape.group(
                    Field.FORMAT,
                    optional("about", Shape.Text.PROSE, "What the case shows."),
                    TICK_RATE,
                    TICKS,
                    SEED,
                    optional(
                            "leaves",
                            new Shape.MapOf(
                                    Shape.group(
                                            required(
                                                    "kind",
                                                    Shape.oneOf("condition", "action", "task"),
                                                    "What sort of node it is."),
                                            optional(
                                                            "takesOver",
                                                            Shape.FLAG,
                                                            "Whether an action halts an outranked task first.")
                                                    .preset(false),
                                            optional(
                                                            "oftenInstant",
                                                            Shape.FLAG,
                                                            "Whether a task is ticked before an outranked one is halted.")
                                                    .preset(false),
                                            required(
                                                    "script",
                                                    Shape.TEXT,
                                                    "A letter for each tick, the last repeating: S, F, and for a task R, or D to decline to start."))),
                            "The scripted node types, by name."),
                    optional(
                            "inputs",
                            new Shape.MapOf(Shape.TEXT),
                            "For a bool key, a 0 or 1 for each tick, the last repeating. Written before the tick."),
                    optional("declarations", DeclarationSchema.FILE, "Enums and events, as in a .nodes.json file."),
                    optional("subtrees", new Shape.MapOf(TreeSchema.FILE), "Trees that subtree nodes can name."),
                    required("tree", TreeSchema.FILE, "The tree to run."),
                    optional("expect", new Shape.ListOf(Shape.TEXT), "The lines that it should print.")));

    private final Json.Obj json;
    private final ScriptedLeaves leaves;
    private final Map<String, Script> inputs = new TreeMap<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final CompiledProgram<Object> program;

    /** Compiles a case, or throws a {@link ProblemException}. Warnings are left in {@code problems}. */
    public TraceCase(SourceFile file, Problems problems) {
        Optional<Cursor> opened = file.open(problems);
        if (opened.isEmpty() || !(opened.get().at("tree").value() instanceof Json.Obj)) {
            problems.throwIfErrors();
        }
        Cursor root = opened.orElseThrow();
        json = root.object();
        leaves = new ScriptedLeaves(root.at("leaves"));
        Vocabulary vocabulary = DeclarationReader.read(List.of(root.at("declarations")), Vocabularies.BUILT_IN)
                .withNodes(leaves.types);
        Map<String, Source> subtrees =
                root.at("subtrees").members().stream().collect(Collectors.toMap(Cursor::key, Cursor::asSource));
        Library library =
                new Library(vocabulary, Map.of(FileFormat.TREE.name(), new Library.Shelf(subtrees, Map.of())));
        ProgramLinker linker = new ProgramLinker(leaves.bindings, vocabulary.code(TICK_RATE.number(json)));
        program = linker.link(
                ProgramBuilder.ofTree("main", root.at("tree").asSource(), library, ExpressionObserver.NONE, problems)
                        .finish());
        problems.addAll(linker.problems());
        for (Cursor input : root.at("inputs").members()) {
            Slot key = program.keys().get(input.key());
            if (key == null || key.type() != Type.BOOL) {
                input.error(
                        say("`{0}` is not a bool key of the tree.", input.key()),
                        Hints.didYouMean(input.key(), program.keys().keySet())
                                .orElse(say("Add it to the blackboard.")));
            }
            inputs.put(input.key(), Script.read(input, "01"));
        }
        problems.throwIfErrors();
    }

    /** The lines that the case should print, if it says. */
    public Optional<List<String>> expected() {
        return Optional.ofNullable(json.get("expect")).map(given -> json.texts("expect"));
    }

    /** What went wrong while it ran. */
    public Set<String> faults() {
        return faults;
    }

    /** Runs the case, and gives a line for each tick. */
    public List<String> run() {
        AgentState<Object> agent = program.newAgent(0, this);
        Interpreter runner = new Interpreter((int) SEED.number(json), new Recorder(agent));
        List<String> lines = new ArrayList<>();
        for (int tick = 0; tick < TICKS.number(json); tick++) {
            for (Map.Entry<String, Script> input : inputs.entrySet()) {
                agent.set(input.getKey(), input.getValue().at(tick) == '1');
            }
            leaves.tick = tick;
            leaves.events.clear();
            runner.setClock(tick, tick / TICK_RATE.number(json));
            Status status = runner.tick(agent);
            runner.deliver();
            lines.add(tick + ": " + (leaves.events.isEmpty() ? "" : String.join(", ", leaves.events) + " ") + "=> "
                    + status);
        }
        return lines;
    }

    private final class Recorder implements Host {
        private final AgentState<Object> only;

        Recorder(AgentState<Object> only) {
            this.only = only;
        }

        @Override
        public @Nullable AgentState<?> agent(long id) {
            return id == only.id() ? only : null;
        }

        @Override
        public @Nullable Object entity(long id) {
            return null;
        }

        @Override
        public void fault(Fault fault) {
            faults.add(String.valueOf(fault.getMessage()));
        }

        @Override
        public void log(long agent, NodeInfo node, String message) {
            leaves.events.add("log " + message);
        }
    }
}
