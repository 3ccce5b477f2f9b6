package dev.deadwood.app;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Runs the program again in a JVM that suits it better, since neither a jar nor a running JVM can choose that. There are two reasons: a command runs
 * sooner with {@link JvmOptions}, and under Linux's C locale Java can spell no name beyond ASCII.
 */
final class Relaunch {
    private static final String ENCODED = "deadwood.encodedArguments";
    private static final Path COMMAND_LINE = Path.of("/proc/self/cmdline");

    private Relaunch() {}

    /** The exit status of the other JVM; nothing if this one should do the work. */
    static OptionalInt run(String[] arguments) throws IOException, InterruptedException {
        if (Boolean.getBoolean(ENCODED)) {
            return OptionalInt.empty();
        }
        boolean needsUtf8 = needsUtf8(arguments);
        List<String> options = JvmOptions.forCommand(arguments.length == 0 ? "" : arguments[0]);
        if ((options.isEmpty() && !needsUtf8) || !Files.isExecutable(java())) {
            return OptionalInt.empty();
        }
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        boolean isTuned = false;
        for (String option : given) {
            isTuned |= option.startsWith("-XX:") || option.startsWith("-agent") || option.startsWith("-javaagent");
        }
        if (isTuned && !needsUtf8) {
            return OptionalInt.empty();
        }
        List<String> command = new ArrayList<>(List.of(java().toString()));
        String classPath = System.getProperty("java.class.path");
        if (!isTuned && !options.isEmpty()) {
            command.addAll(options);
            if (!classPath.contains(File.pathSeparator) && ClassArchive.file().isFile()) {
                command.add("-XX:SharedArchiveFile=" + ClassArchive.file());
                classPath = ClassArchive.jar().getPath();
            }
        }
        if (options.isEmpty()) {
            // The editor needs this, which the jar's manifest says only for -jar.
            command.add("--enable-native-access=ALL-UNNAMED");
        }
        for (String option : given) {
            if (option.startsWith("-X") || option.startsWith("-D")) {
                command.add(option);
            }
        }
        command.addAll(List.of("-D" + ENCODED + "=true", "-cp", classPath, Main.class.getName()));

        for (String argument : needsUtf8 ? fromKernel(arguments.length) : List.of(arguments)) {
            command.add(URLEncoder.encode(argument, StandardCharsets.UTF_8));
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        // Their options are among those given, and the JVM announces each variable that it finds.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        if (needsUtf8) {
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return OptionalInt.of(process.waitFor());
    }

    /** The arguments as they were typed. A program that was run again also ends with the one that the user can see and kill. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static String[] typedArguments(String[] arguments) {
        if (!Boolean.getBoolean(ENCODED)) {
            return arguments;
        }
        ProcessHandle.current()
                .parent()
                .ifPresent(first ->
                        first.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        return Stream.of(arguments)
                .map(each -> URLDecoder.decode(each, StandardCharsets.UTF_8))
                .toArray(String[]::new);
    }

    /** The editor, with no arguments or only a folder, may be shown any name later. */
    private static boolean needsUtf8(String[] arguments) {
        boolean mayOpenEditor = arguments.length == 0 || (arguments.length == 1 && new File(arguments[0]).exists());
        return "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))
                && Files.exists(COMMAND_LINE)
                && (mayOpenEditor
                        || !StandardCharsets.US_ASCII
                                .newEncoder()
                                .canEncode(System.getProperty("user.dir") + String.join("", arguments)));
    }

    /** The last words of the command line. The kernel still has their bytes. */
    private static List<String> fromKernel(int count) throws IOException {
        List<String> line =
                List.of(new String(Files.readAllBytes(COMMAND_LINE), StandardCharsets.UTF_8).split("\0", -1));
        return line.subList(line.size() - 1 - count, line.size() - 1);
    }

    /** An application image may have no such file. */
    static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", File.separatorChar == '/' ? "java" : "java.exe");
    }
}
