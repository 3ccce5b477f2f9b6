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
import java.util.concurrent.TimeUnit;

/**
 * Runs the program again in a JVM that suits it better, since neither a jar nor a running JVM can choose that. There are two reasons: a command runs
 * sooner with {@link JvmOptions}, and under Linux's C locale Java can spell no name beyond ASCII.
 */
final class Relaunch {
    /** In the second JVM, whose arguments are encoded, the process id of the first. */
    private static final String FIRST = "deadwood.relaunchedBy";

    private static final Path COMMAND_LINE = Path.of("/proc/self/cmdline");

    private Relaunch() {}

    /** The exit status of the other JVM; nothing if this one should do the work. */
    static OptionalInt run(String[] arguments) throws IOException, InterruptedException {
        if (Long.getLong(FIRST) != null) {
            return OptionalInt.empty();
        }
        if (needsUtf8(arguments)) {
            return OptionalInt.of(waitFor(withUtf8(arguments.length)));
        }
        List<String> options = JvmOptions.forCommand(arguments.length == 0 ? "" : arguments[0]);
        if (options.isEmpty() || namesAnOpenFile(arguments)) {
            return OptionalInt.empty();
        }
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        for (String option : given) {
            if (!isPlain(option)) {
                return OptionalInt.empty();
            }
        }
        try {
            return OptionalInt.of(waitFor(withOptions(options, given, List.of(arguments))));
        } catch (IOException notStarted) {
            return OptionalInt.empty();
        }
    }

    /** Whoever gives a JVM any other option, to tune, instrument or configure it, means that one to do the work. */
    private static boolean isPlain(String option) {
        return option.startsWith("-Xm")
                || option.startsWith("-Xss")
                || option.startsWith("-Xlog:")
                || option.startsWith("-Duser.")
                || option.startsWith("-Dfile.encoding")
                || option.startsWith("-Djpackage.");
    }

    /** A shell's {@code <(command)} is such a file, which a second process would not have. */
    private static boolean namesAnOpenFile(String[] arguments) {
        String all = String.join(" ", arguments);
        return all.contains("/dev/fd/") || all.contains("/proc/self/");
    }

    /** The arguments as they were typed. A program that was run again also ends with the one that the user can see and kill. */
    static String[] typedArguments(String[] arguments) {
        Long first = Long.getLong(FIRST);
        if (first == null) {
            return arguments;
        }
        new ParentWatch(first).start();
        String[] typed = new String[arguments.length];
        for (int i = 0; i < typed.length; i++) {
            typed[i] = URLDecoder.decode(arguments[i], StandardCharsets.UTF_8);
        }
        return typed;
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

    /** The command line is taken from the kernel, which still has its bytes. */
    private static ProcessBuilder withUtf8(int argumentCount) throws IOException {
        List<String> line =
                List.of(new String(Files.readAllBytes(COMMAND_LINE), StandardCharsets.UTF_8).split("\0", -1));
        int first = line.size() - 1 - argumentCount;
        List<String> options = new ArrayList<>();
        line.subList(0, first).stream().filter(word -> word.matches("-[XD].+")).forEach(options::add);
        ProcessBuilder builder =
                builder(options, System.getProperty("java.class.path"), line.subList(first, line.size() - 1));
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }

    private static ProcessBuilder withOptions(List<String> ours, List<String> given, List<String> arguments) {
        List<String> options = new ArrayList<>(ours);
        String classPath = System.getProperty("java.class.path");
        if (!classPath.contains(File.pathSeparator) && ClassArchive.file().isFile()) {
            options.add("-XX:SharedArchiveFile=" + ClassArchive.file());
            classPath = ClassArchive.jar().getPath();
        }
        options.addAll(given);
        ProcessBuilder builder = builder(options, classPath, arguments);
        // Their options are among those given, and a JVM announces each of these that it finds.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    /** The arguments are handed on in ASCII, with nothing that a system would quote or expand. */
    private static ProcessBuilder builder(List<String> options, String classPath, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(java().toString()));
        command.addAll(options);
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-D" + FIRST + "=" + ProcessHandle.current().pid(),
                "-cp",
                classPath,
                Main.class.getName()));
        for (String argument : arguments) {
            command.add(URLEncoder.encode(argument, StandardCharsets.UTF_8).replace("*", "%2A"));
        }
        return new ProcessBuilder(command);
    }

    private static int waitFor(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(process)));
        return process.waitFor();
    }

    private static void stop(Process process) {
        process.destroy();
        try {
            process.waitFor(5, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", File.separatorChar == '/' ? "java" : "java.exe");
    }

    /** It first looks after a short command has ended, which is then spared the cost. */
    private static final class ParentWatch extends Thread {
        private final long parent;

        ParentWatch(long parent) {
            super("parent watch");
            this.parent = parent;
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                do {
                    TimeUnit.SECONDS.sleep(1);
                } while (ProcessHandle.current()
                        .parent()
                        .filter(process -> process.pid() == parent)
                        .isPresent());
                Runtime.getRuntime().halt(1);
            } catch (InterruptedException stopped) {
                interrupt();
            }
        }
    }
}
