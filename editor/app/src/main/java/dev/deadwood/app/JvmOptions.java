package dev.deadwood.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The options with which a command ends soonest. With its defaults, a JVM spends a third of a short run on code that comes too late to be used. */
final class JvmOptions {
    /** These read and write files, and run no world. */
    private static final Set<String> SHORT =
            Set.of("check", "format", "diff", "merge", "table", "export", "import", "schema", "why");

    /** These run many small worlds. */
    private static final Set<String> SCENARIOS = Set.of("test", "sweep", "find", "compare", "roll");

    /** Only the quick compiler, and that early. */
    private static final List<String> FOR_SHORT_RUNS = List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:Tier3InvocationThreshold=100",
            "-XX:Tier3MinInvocationThreshold=30",
            "-XX:Tier3CompileThreshold=500",
            "-XX:Tier3BackEdgeThreshold=5000");

    /** Scenarios run much code briefly, and some run long. So the optimizing compiler stays, but starts later, on smaller pieces. */
    private static final List<String> FOR_SCENARIOS = List.of(
            "-XX:+UseParallelGC",
            "-XX:MaxInlineLevel=4",
            "-XX:InlineSmallCode=500",
            "-XX:FreqInlineSize=60",
            "-XX:Tier4InvocationThreshold=30000",
            "-XX:Tier4MinInvocationThreshold=5000",
            "-XX:Tier4CompileThreshold=60000");

    private JvmOptions() {}

    /** None if the defaults suit the command. */
    static List<String> forCommand(String command) {
        if (!SHORT.contains(command) && !SCENARIOS.contains(command)) {
            return List.of();
        }
        // A small young generation stays in the cache.
        // The JVM would warn on standard output of a heap that is smaller, or of a class archive that it cannot use.
        List<String> options = new ArrayList<>(List.of(
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:-UsePerfData",
                "-XX:MaxNewSize=48m",
                "-Xlog:gc*=off,cds*=off"));
        options.addAll(SHORT.contains(command) ? FOR_SHORT_RUNS : FOR_SCENARIOS);
        return options;
    }
}
