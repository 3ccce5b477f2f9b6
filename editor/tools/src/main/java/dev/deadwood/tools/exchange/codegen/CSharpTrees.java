package dev.deadwood.tools.exchange.codegen;

import dev.deadwood.core.internal.generate.Dialect;
import dev.deadwood.core.internal.generate.PrintedTree;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The trees for {@code runtime/csharp}. The source uses no reflection and makes no code, so that IL2CPP can compile it. */
final class CSharpTrees implements TreesFile {
    /** What an argument's expression may use, with its declaration. Mono does not drop one that is unused. */
    private static final Map<String, String> ARGUMENT_VARIABLES = Map.of(
            "(self)", "G self = (G)a.Owner; ",
            "f[", "int[] f = a.Memory.Flags; ",
            "w[", "double[] w = a.Memory.Words; ");

    /**
     * A constant is one line: a type, a name, {@code =} and a value. A game's delegates are called from each place that uses them.
     * A label is the last thing in its block, since Mono's compiler goes over the rest of that block again for every jump.
     */
    private static final Dialect DIALECT = Dialect.of("""
            METHOD private Status $1(Run run, Agent a, G self) {\\nint[] f = a.Memory.Flags;\\ndouble[] w = a.Memory.Words;\\nStatus taskResult;
            CALL_METHOD $1(run, a, self)
            NUMBER_FUNCTION private static double $1($2) {\\nreturn $3;\\n}
            BOOL_FUNCTION private static bool $1($2) {\\nreturn $3;\\n}
            PARAMETER double $1
            INT_LOCAL int $1 = 0;
            NUMBER_LOCAL double $1 = 0;
            BOOL_LOCAL bool $1 = false;
            STATUS_LOCAL Status $1 = Status.Success;
            CATCH } catch (Exception $1) {
            OPEN_BLOCK {
            LEAVE_BLOCK goto $1;
            CLOSE_BLOCK $1: ;\\n}
            SUCCESS Status.Success
            FAILURE Status.Failure
            RUNNING Status.Running
            INFINITY double.PositiveInfinity
            NOT_A_NUMBER double.NaN
            TO_INT unchecked((int)$1)
            SELF a.IdWord
            NOW run.Micros
            DT run.DtMicros
            TICK_NUMBER (double)run.Tick
            ABS Math.Abs($1)
            FLOOR Math.Floor($1)
            CEIL Math.Ceiling($1)
            SQRT Math.Sqrt($1)
            MIN Min($1, $2)
            MAX Max($1, $2)
            LENGTH Length($1, $2, $3)
            MICROS Micros($1)
            ROLL run.Roll($1, $2)
            TICK_NODE TickNode($1, run)
            HALT_NODE HaltNode($1, run);
            HALT_CHILDREN HaltChildren($1, run);
            RUNNING_CHILD (double)RunningChild($1, run)
            FAIL_NODE FailNode($1, run, $2)
            TICK_REST TickRest($1, run, $2, $3)
            PREEMPTIBLE_MARK run.PreemptibleCount
            MARK_PREEMPTIBLE MarkPreemptible(run, $1);
            FORGET_PREEMPTIBLE if (run.PreemptibleCount > $1) run.PreemptibleCount = $1;
            HALT_PREEMPTED if (run.PreemptibleCount > 0) run.HaltPreempted();
            REPLAYING run.IsReplaying
            KEEP_RESULT run.IsReplaying = true; run.KeptResult = $1;
            KEEP_FAULT KeepFault(run, $1);
            TAKE_RESULT TakeResult(run)
            START_ROUND StartRound(run, $1)
            END_ROUND EndRound(run, $1);
            LINK_BOOL LinkedOp $1 = link.Op($2, $3);
            LINK_NUMBER LinkedOp $1 = link.Op($2, $3);
            LINK_STEP LinkedOp $1 = link.Op($2, $3);
            RUN_BOOL $1.Bool(run)
            RUN_NUMBER $1.Number(run)
            RUN_STEP $1.Step(run)
            CHECKED Checked($1, $2)
            LINK_BOOL_PROPERTY Func<G, bool> $1 = link.BoolProperty<G>($2, $3);
            LINK_NUMBER_PROPERTY Func<G, double> $1 = link.NumberProperty<G>($2, $3);
            RUN_BOOL_PROPERTY $1(self)
            RUN_NUMBER_PROPERTY $1(self)
            LINK_CODE LinkedCode $1 = link.Code($2);
            CODE_ARGUMENT
            CODE_CAN_START $1.CanStart(run)
            CODE_START $1.Start(run);
            CODE_TICK $1.Tick(run)
            LINK_LEAF Leaf<G> $1 = link.Leaf<G>($2, new NumberArgument[] { $3 });
            LEAF_TICK ($1.Test($1.Call) ? Status.Success : Status.Failure)
            LINK_TASK Leaf<G> $1 = link.Leaf<G>($2, new NumberArgument[] { $3 });
            TASK_CAN_START ($1.CanStart == null || $1.CanStart($1.Call))
            TASK_START if ($1.Start != null) $1.Start($1.Call);
            TASK_TICK ((taskResult = $1.Tick($1.Call)) == Status.Running ? Status.Running : $1.End(a, taskResult))
            ARGUMENT new NumberArgument($1, run => { Agent a = run.Current; /* variables */return $2; })
            """);

    /* What the dialect prints for a leaf that has one number argument, and for a task's tick. */
    private static final Pattern ONLY_NUMBER =
            Pattern.compile("(?m)^Leaf<G> (\\w+) = [^*\n]*\\* variables \\*/return ([^;]*); }\\) }\\);$");
    private static final Pattern TASK_TICK = Pattern.compile("\\b(\\w+)\\.Tick\\(\\1\\.Call\\)");

    /** Mono's compiler takes {@code x + 0.0} for {@code x}, which is wrong for -0, so zero is read from a field. */
    private static final Pattern ZERO = Pattern.compile("\\b0\\.0\\b");

    @Override
    public String path() {
        return "csharp/GameTrees.cs";
    }

    @Override
    public Dialect dialect() {
        return DIALECT;
    }

    @Override
    public String file(List<Entry> trees) {
        StringBuilder fingerprints = new StringBuilder();
        StringBuilder loaders = new StringBuilder();
        StringBuilder classes = new StringBuilder();
        for (Entry tree : trees) {
            fingerprints.append("case " + tree.literal() + ": return " + tree.fingerprint() + ";\n");
            tree.code().ifPresent(code -> {
                loaders.append("case " + tree.literal() + ": return new Tree" + tree.number() + "<G>(link);\n");
                classes.append('\n')
                        .append(ZERO.matcher(treeClass("Tree" + tree.number(), code))
                                .replaceAll("Zero"));
            });
        }
        return Indentation.of("""
                // <auto-generated>Written by deadwood export. Do not edit it.</auto-generated>
                #pragma warning disable

                namespace Deadwood.Generated {
                using System;
                using Deadwood.Internal;

                /// <summary>The trees as code, which is faster than the interpreter.</summary>
                public static class GameTrees {
                /// <summary>Has the trees that are loaded with these bindings run on this code.</summary>
                public static Bindings<G> Use<G>(Bindings<G> bindings) {
                new Trees<G>().AddTo(bindings);
                return bindings;
                }

                private sealed class Trees<G> : ExportedTrees {
                public override int? Fingerprint(string tree) {
                switch (tree) {
                %sdefault: return null;
                }
                }

                public override GeneratedCode Load(string tree, CodeLink link) {
                switch (tree) {
                %sdefault: return null;
                }
                }
                }
                %s}
                }
                """.formatted(fingerprints, loaders, classes), "\t");
    }

    private static String treeClass(String name, PrintedTree tree) {
        StringBuilder fields = new StringBuilder();
        StringBuilder assignments = new StringBuilder();
        // A field's initializer could reach neither the link nor another field.
        tree.constants().lines().forEach(constant -> {
            String declaration = constant.substring(0, constant.indexOf(" = "));
            String assignment = constant.substring(declaration.lastIndexOf(' ') + 1);
            fields.append("private readonly " + declaration + ";\n");
            assignments.append(withVariables(assignment)).append('\n');
        });
        Map<String, String> numbers = ONLY_NUMBER
                .matcher(tree.constants())
                .results()
                .collect(Collectors.toMap(found -> found.group(1), found -> found.group(2)));
        String nodes = tree.nodes().stream().map(Object::toString).collect(Collectors.joining(", "));
        String cases = tree.nodes().stream()
                .map(flag -> "case " + flag + ": return node" + flag + "(run, run.Current, self);\n")
                .collect(Collectors.joining());
        return """
                private sealed class %s<G> : GeneratedCode {
                %s
                public %s(CodeLink link) : base(link, new int[] { %s }) {
                %s}

                protected override int TickAll(Run run, Crowd crowd, int from, int to) {
                Agent[] agents = crowd.Agents;
                G[] owners = crowd.Owners<G>();
                GeneratedCode code = Original;
                bool hasInboxes = HasInboxes;
                Status taskResult;
                for (int i = from; i < to; i++) {
                Agent a = agents[i];
                if (a.Generated != code) return i;
                G self = owners[i];
                run.Current = a;
                if (hasInboxes) OpenInboxes(a);
                int[] f = a.Memory.Flags;
                double[] w = a.Memory.Words;
                %sif (hasInboxes) CloseInboxes(a);
                }
                return to;
                }

                protected override Status Tick(int node, Run run) {
                G self = (G)run.Current.Owner;
                switch (node) {
                %sdefault: throw new ArgumentException();
                }
                }

                %s}
                """.formatted(
                        name,
                        fields,
                        name,
                        nodes,
                        assignments,
                        passingNumbers(tree.inLoop(), numbers),
                        cases,
                        passingNumbers(tree.methods(), numbers).stripTrailing() + "\n");
    }

    /** Where a task has one number, computes that at the call, for GameNodes to take as it is. {@code numbers} are by the task's constant. */
    private static String passingNumbers(String code, Map<String, String> numbers) {
        return TASK_TICK.matcher(code).replaceAll(tick -> {
            String number = numbers.get(tick.group(1));
            return number == null
                    ? "$0"
                    : "($1.TickWithNumber == null ? $0 : $1.TickWithNumber($1.Call, " + number + "))";
        });
    }

    private static String withVariables(String assignment) {
        String declarations = new TreeMap<>(ARGUMENT_VARIABLES)
                .entrySet().stream()
                        .filter(variable -> assignment.contains(variable.getKey()))
                        .map(Map.Entry::getValue)
                        .collect(Collectors.joining());
        return assignment.replace("/* variables */", declarations);
    }
}
