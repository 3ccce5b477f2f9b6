package dev.deadwood.core.internal.generate;

import java.util.List;
import java.util.stream.Collectors;

/** Spells generated code in as little of Java as Janino compiles. */
public final class JavaDialect {
    public static final String CLASS_AT_RUN_TIME = "GeneratedTree";

    public static final String IMPORTS = """
            import dev.deadwood.core.engine.Status;
            import dev.deadwood.core.internal.program.Time;
            import dev.deadwood.core.internal.run.*;
            import dev.deadwood.core.value.Point;
            """;

    /** A game's leaves and properties need no form of their own: the JVM sees through the constants that hold them. */
    private static final String TABLE = """
            METHOD               private Status $1(RunState run, AgentState a) {\\nfinal int[] f = a.flags;\\nfinal double[] w = a.words;
            CALL_METHOD          $1(run, a)
            NUMBER_FUNCTION      private static double $1($2) {\\nreturn $3;\\n}
            BOOL_FUNCTION        private static boolean $1($2) {\\nreturn $3;\\n}
            PARAMETER            double $1
            INT_LOCAL            int $1 = 0;
            NUMBER_LOCAL         double $1 = 0;
            BOOL_LOCAL           boolean $1 = false;
            STATUS_LOCAL         Status $1 = null;
            CATCH                } catch (Throwable $1) {
            OPEN_BLOCK           $1: {
            LEAVE_BLOCK          break $1;
            CLOSE_BLOCK          }
            SUCCESS              Status.SUCCESS
            FAILURE              Status.FAILURE
            RUNNING              Status.RUNNING
            INFINITY             Double.POSITIVE_INFINITY
            NOT_A_NUMBER         Double.NaN
            TO_INT               (int) $1
            SELF                 a.idWord()
            NOW                  run.now
            TICK_NUMBER          (double) run.tickNumber()
            DT                   run.dt()
            ABS                  Math.abs($1)
            FLOOR                Math.floor($1)
            CEIL                 Math.ceil($1)
            SQRT                 Math.sqrt($1)
            MIN                  Math.min($1, $2)
            MAX                  Math.max($1, $2)
            LENGTH               Point.length($1, $2, $3)
            MICROS               (double) Time.micros($1)
            ROLL                 run.roll($1, $2)
            TICK_NODE            link.node($1).tick(run)
            HALT_NODE            link.node($1).halt(run);
            HALT_CHILDREN        link.node($1).haltChildren(run);
            RUNNING_CHILD        (double) link.node($1).runningChild(run)
            FAIL_NODE            link.node($1).fail(run, $2)
            TICK_REST            link.node($1).tickInTurn(run, $2, $3)
            PREEMPTIBLE_MARK     run.preemptibleMark()
            MARK_PREEMPTIBLE     run.markPreemptible($1);
            FORGET_PREEMPTIBLE   run.forgetPreemptible($1);
            HALT_PREEMPTED       run.haltPreempted();
            START_ROUND          run.startRound($1)
            END_ROUND            run.endRound($1);
            REPLAYING            run.isReplaying()
            KEEP_RESULT          run.keepResult($1);
            KEEP_FAULT           run.keepResult($1);
            TAKE_RESULT          run.takeResult()
            LINK_BOOL            CONSTANT Evaluator.Bool $1 = (Evaluator.Bool) link.op($2, "$3");
            LINK_NUMBER          CONSTANT Evaluator.Num $1 = (Evaluator.Num) link.op($2, "$3");
            LINK_STEP            CONSTANT Evaluator.Step $1 = (Evaluator.Step) link.op($2, "$3");
            RUN_BOOL             $1.test(run)
            RUN_NUMBER           $1.number(run)
            RUN_STEP             $1.run(run)
            CHECKED              Arithmetic.checked($1, $2, run)
            LINK_BOOL_PROPERTY   CONSTANT Evaluator.Bool $1 = (Evaluator.Bool) link.op($2, "$3");
            LINK_NUMBER_PROPERTY CONSTANT Evaluator.Num $1 = (Evaluator.Num) link.op($2, "$3");
            RUN_BOOL_PROPERTY    $1.test(run)
            RUN_NUMBER_PROPERTY  $1.number(run)
            LINK_CODE            CONSTANT NodeCode $1 = link.code($2);
            CODE_ARGUMENT
            CODE_CAN_START       $1.canStart(run)
            CODE_START           $1.start(run);
            CODE_TICK            $1.tick(run)
            LINK_LEAF            CONSTANT NodeCode $1 = link.code($2);
            LEAF_TICK            $1.tick(run)
            LINK_TASK            CONSTANT NodeCode $1 = link.code($2);
            TASK_CAN_START       $1.canStart(run)
            TASK_START           $1.start(run);
            TASK_TICK            $1.tick(run)
            ARGUMENT
            """;

    /** Only a class that is made for one program has the JVM see through all of an argument. */
    private static final String GENERATED_ARGUMENTS = """
            LINK_CODE     private static final NodeCode $1 = link.code($2, new NumberArgument[] {$3});
            CODE_ARGUMENT new NumberArgument($1) {\\npublic double number(RunState run) {\\n\
            AgentState a = run.agent();\\nint[] f = a.flags;\\ndouble[] w = a.words;\\nreturn $2;\\n}\\n}
            """;

    /** Each program gets a class of its own, so its constants can be static. */
    public static final Dialect AT_RUN_TIME =
            Dialect.of(TABLE.replace("CONSTANT", "private static final") + GENERATED_ARGUMENTS);

    /** One class serves any number of bindings. */
    public static final Dialect EXPORTED = Dialect.of(TABLE.replace("CONSTANT", "final"));

    /** HotSpot compiles no method of more than 8,000 bytes, so no switch may have more cases than this. */
    private static final int MOST_CASES = 256;

    private JavaDialect() {}

    public static String classAtRunTime(PrintedTree tree) {
        return IMPORTS + "public final class " + CLASS_AT_RUN_TIME + " extends GeneratedCode {\n"
                + "private static final CodeLink link = RuntimeCompiler.link();\n"
                + members(tree, "private static final") + "}\n";
    }

    /** A nested class whose constructor takes the link.  */
    public static String exportedClass(String name, PrintedTree tree) {
        return "private static final class " + name + " extends GeneratedCode.Exported {\n" + name
                + "(CodeLink link) {\nsuper(link);\n}\n\n" + members(tree, "final") + "}\n";
    }

    private static String members(PrintedTree tree, String constant) {
        return tree.constants()
                + """
                CONSTANT CompiledProgram program = link.program();
                CONSTANT boolean hasInboxes = program.hasInboxes();

                public int[] nodes() {
                return new int[] {FLAGS};
                }

                public int tickAll(RunState run, AgentState[] agents, int from, int to) {
                for (int i = from; i < to; i++) {
                AgentState a = agents[i];
                if (!a.runsPlainly(program)) return i;
                run.turnTo(a);
                if (hasInboxes) a.openInboxes();
                final int[] f = a.flags;
                final double[] w = a.words;
                TICK
                if (hasInboxes) a.closeInboxes();
                }
                return to;
                }

                """.replace("CONSTANT", constant)
                        .replace(
                                "FLAGS",
                                tree.nodes().stream().map(Object::toString).collect(Collectors.joining(", ")))
                        .replace("TICK\n", tree.inLoop())
                + dispatch(tree.nodes())
                + tree.methods();
    }

    private static String dispatch(List<Integer> nodes) {
        StringBuilder out = new StringBuilder();
        for (int first = 0; first == 0 || first < nodes.size(); first += MOST_CASES) {
            int end = Math.min(nodes.size(), first + MOST_CASES);
            out.append(
                    "public Status tick" + (first == 0 ? "" : first) + "(int node, RunState run) {\nswitch (node) {\n");
            nodes.subList(first, end)
                    .forEach(flag -> out.append("case " + flag + ": return node" + flag + "(run, run.agent());\n"));
            out.append(
                    end < nodes.size()
                            ? "default: return tick" + end + "(node, run);"
                            : "default: throw new IllegalArgumentException();");
            out.append("\n}\n}\n\n");
        }
        return out.toString();
    }
}
