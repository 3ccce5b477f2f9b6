package dev.deadwood.app;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Under Linux's C locale, Java can spell no name beyond ASCII, and that cannot be changed once it runs. Where such a name is met, this
 * runs the program again under C.UTF-8.
 */
final class Relaunch {
    private static final String ENCODED = "deadwood.encodedArguments";
    private static final Path COMMAND_LINE = Path.of("/proc/self/cmdline");

    private Relaunch() {}

    /** The editor, with no arguments or only a folder, may be shown any name later. */
    static boolean isNeeded(String[] arguments) {
        boolean mayOpenEditor = arguments.length == 0 || (arguments.length == 1 && new File(arguments[0]).exists());
        return "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))
                && !Boolean.getBoolean(ENCODED)
                && Files.exists(COMMAND_LINE)
                && (mayOpenEditor
                        || !(System.getProperty("user.dir") + String.join("", arguments)).matches("\\p{ASCII}*"));
    }

    /** Returns the exit status. The arguments are taken from the kernel, which still has their bytes, and handed on in ASCII. */
    static int run(int argumentCount) throws IOException, InterruptedException {
        List<String> line =
                List.of(new String(Files.readAllBytes(COMMAND_LINE), StandardCharsets.UTF_8).split("\0", -1));
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        line.subList(0, line.size() - 1 - argumentCount).stream()
                .filter(word -> word.matches("-[XD].+"))
                .forEach(command::add);
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-D" + ENCODED + "=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        line.subList(line.size() - 1 - argumentCount, line.size() - 1)
                .forEach(argument -> command.add(URLEncoder.encode(argument, StandardCharsets.UTF_8)));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process.waitFor();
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
}
