package dev.deadwood.tools.exchange.codegen;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.generate.Dialect;
import dev.deadwood.core.internal.generate.PrintedTree;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The trees for {@code runtime/typescript}. */
final class TypeScriptTrees implements TreesFile {
    /**
     * A JavaScript engine inlines a call only where it has always seen the same function, so each call of a game's code is
     * spelled out. It also allocates a fraction that a function returns, unless the call is inlined, and it does not inline in a
     * branch that is seldom taken. So a number comes back in {@code run.x}, from a function that serves one property. It inlines
     * only so much unless a function is tiny, so what the game returns is checked outside those functions, and an agent
     * with no extras skips the calls that drop a task's state object.
     */
    private static final Dialect DIALECT = Dialect.of("""
            METHOD function $1(run, a) {\\nconst f = a.flags;\\nconst w = a.words;\\nlet given;
            CALL_METHOD $1(run, a)
            NUMBER_FUNCTION function $1($2) {\\nreturn $3;\\n}
            BOOL_FUNCTION function $1($2) {\\nreturn $3;\\n}
            PARAMETER $1
            INT_LOCAL let $1 = 0;
            NUMBER_LOCAL let $1 = 0;
            BOOL_LOCAL let $1 = false;
            STATUS_LOCAL let $1 = "failure";
            CATCH } catch ($1) {
            OPEN_BLOCK $1: {
            LEAVE_BLOCK break $1;
            CLOSE_BLOCK }
            SUCCESS "success"
            FAILURE "failure"
            RUNNING "running"
            INFINITY Infinity
            NOT_A_NUMBER NaN
            TO_INT ($1 | 0)
            SELF a.id
            NOW run.now
            DT run.dtMicros
            TICK_NUMBER run.tick
            ABS Math.abs($1)
            FLOOR Math.floor($1)
            CEIL Math.ceil($1)
            SQRT Math.sqrt($1)
            MIN Math.min($1, $2)
            MAX Math.max($1, $2)
            LENGTH link.length($1, $2, $3)
            MICROS Math.round(Math.min($1, 4e9) * 1e6) || 0
            ROLL ((run.randomBits($1, $2) >>> 0) / 4294967296)
            TICK_NODE nodes[$1].tick(run)
            HALT_NODE nodes[$1].halt(run);
            HALT_CHILDREN nodes[$1].haltChildren(run);
            RUNNING_CHILD nodes[$1].runningChild(run)
            FAIL_NODE nodes[$1].fail(run, $2)
            TICK_REST nodes[$1].tickInTurn(run, $2, $3)
            PREEMPTIBLE_MARK run.preemptibleCount
            MARK_PREEMPTIBLE run.markPreemptible(nodes[$1]);
            FORGET_PREEMPTIBLE run.forgetPreemptible($1);
            HALT_PREEMPTED if (run.preemptibleCount > 0) run.haltPreempted();
            REPLAYING run.isReplaying
            KEEP_RESULT run.keepResult($1);
            KEEP_FAULT run.keepFault($1);
            TAKE_RESULT run.takeResult()
            START_ROUND run.startRound($1)
            END_ROUND run.endRound($1);
            LINK_BOOL const $1 = link.op($2, [$3]);
            LINK_NUMBER const $1 = link.op($2, [$3]);
            LINK_STEP const $1 = link.op($2, [$3]);
            RUN_BOOL $1(run)
            RUN_NUMBER ($1(run), run.x)
            RUN_STEP $1(run)
            CHECKED ((run.x = $1) === run.x ? run.x : ($2(run), run.x))
            LINK_BOOL_PROPERTY const $1 = link.getter($2, [$3]);\\nconst $1Check = link.check($2, [$3]);
            LINK_NUMBER_PROPERTY const $1Getter = link.getter($2, [$3]);\\nconst $1Check = link.check($2, [$3]);\\n\
            const $1 = (run, owner) => { run.x = $1Getter(owner); };
            RUN_BOOL_PROPERTY (typeof (given = $1(a.owner)) === "boolean" ? given : $1Check(given))
            RUN_NUMBER_PROPERTY ($1(run, a.owner), typeof run.x === "number" ? run.x : $1Check(run.x))
            LINK_CODE const $1 = nodes[$2].code;
            CODE_ARGUMENT
            CODE_CAN_START ($1.canStart?.(run) ?? true)
            CODE_START $1.start?.(run);
            CODE_TICK $1.tick(run)
            LINK_LEAF const $1 = nodes[$2].code.leaf;\\nconst $1Call = link.call($2, [$3]);\\n\
            const $1Tick = link.entry($2, () => $1($1Call));
            LEAF_TICK ($1Call.run = run, $1Tick() ? "success" : "failure")
            LINK_TASK const $1 = nodes[$2].code.task;\\nconst $1Call = link.call($2, [$3]);\\n\
            const $1CanStart = $1.canStart && link.entry($2, () => $1.canStart($1Call));\\n\
            const $1Start = $1.start && link.entry($2, () => $1.start($1Call));\\n\
            const $1Tick = link.entry($2, () => $1.tick($1Call));
            TASK_CAN_START ($1Call.run = run, $1CanStart?.() ?? true)
            TASK_START $1Call.run = run;\\n$1Call.clearSlots();\\nif (a.extras !== undefined) $1Call.forgetState();\\n$1Start?.();
            TASK_TICK ($1Call.run = run, (given = $1Tick()) === "running" ? "running" : \
            given === "success" && a.extras === undefined ? "success" : $1Call.finish(given))
            ARGUMENT [$1, (run) => { const a = run.agent, f = a.flags, w = a.words; let given; run.x = $2; }]
            """);

    @Override
    public String path() {
        return "typescript/game-trees.ts";
    }

    @Override
    public Dialect dialect() {
        return DIALECT;
    }

    @Override
    public String write(SortedMap<String, ProgramData> trees) {
        return TreesFile.super.write(trees) + "\n" + numberCallers(trees.values());
    }

    /**
     * The checker is off because it refuses what is right in a tree, such as {@code x == 1 && x == 2}, and because a game's options
     * may refuse an unused variable or label. A game's use of the file is still checked.
     */
    @Override
    public String file(List<Entry> trees) {
        StringBuilder entries = new StringBuilder();
        StringBuilder loaders = new StringBuilder();
        for (Entry tree : trees) {
            String load = tree.code().isPresent() ? ", load: tree" + tree.number() : "";
            entries.append("trees.set(" + tree.literal() + ", { fingerprint: " + tree.fingerprint() + load + " });\n");
            tree.code().ifPresent(code -> loaders.append('\n').append(loader(tree.number(), code)));
        }
        return Indentation.of("""
                // Written by deadwood export. Do not edit it.
                // @ts-nocheck
                /* eslint-disable */
                import type { Bindings } from "deadwood";

                /** The trees as code, which is faster than the interpreter. */
                export const GameTrees = {
                /** Has the trees that are loaded with these bindings run on this code. */
                use<G>(bindings: Bindings<G>): Bindings<G> {
                const trees = new Map();
                %sbindings.generated = { trees, numberCallers: numberCallers() };
                return bindings;
                },
                };
                %s""".formatted(entries, loaders), "  ");
    }

    /** A function for the interpreter to call each of the game's functions and properties through, so that it too is inlined. */
    private static String numberCallers(Collection<ProgramData> trees) {
        SortedSet<String> callees = new TreeSet<>();
        Set<Op> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ProgramData tree : trees) {
            requireNonNull(tree.root())
                    .forEachNode(node -> Stream.concat(
                                    Stream.of(node.entryGuard(), node.whileGuard(), node.tick()),
                                    node.signature().arguments().values().stream())
                            .forEach(op -> collectCallees(op, seen, callees)));
        }
        StringBuilder out = new StringBuilder("function numberCallers() {\n  const callers = new Map();\n");
        for (String callee : callees) {
            out.append("  callers.set(" + GameDeclarations.literal(callee)
                    + ", (run, code, given) => { run.x = code(given); });\n");
        }
        return out + "  return callers;\n}\n";
    }

    private static void collectCallees(Op op, Set<Op> seen, Set<String> callees) {
        if (!seen.add(op)) {
            return;
        }
        if (op.value() instanceof Callee callee && callee.isGames() && op.type() == Type.NUMBER) {
            callees.add(op.kind() + " " + callee.name());
        }
        op.operands().forEach(operand -> collectCallees(operand, seen, callees));
    }

    private static String loader(int number, PrintedTree tree) {
        String methods = tree.nodes().stream()
                .map(flag -> "[" + flag + ", node" + flag + "]")
                .collect(Collectors.joining(", "));
        return """
                function tree%d(link) {
                const { nodes, program } = link;
                const hasInboxes = program.inboxes.length > 0;
                %s
                function tickAll(run, agents, from) {
                for (let i = from; i < agents.length; i++) {
                const a = agents[i];
                if (a.plainLayout !== program) return i;
                run.turnTo(a);
                if (hasInboxes) a.openInboxes();
                const f = a.flags;
                const w = a.words;
                let given;
                %sif (hasInboxes) a.closeInboxes();
                }
                return agents.length;
                }

                %sreturn { tickAll, methods: [%s] };
                }
                """.formatted(number, tree.constants(), tree.inLoop(), tree.methods(), methods);
    }
}
