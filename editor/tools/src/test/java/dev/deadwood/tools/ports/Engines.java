package dev.deadwood.tools.ports;

import dev.deadwood.tools.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs programs on the TypeScript and C# engines. The Maven profile has built the first. */
final class Engines {
    static final Path ROOT = Path.of(System.getProperty("deadwood.root"));
    static final Path TYPESCRIPT = ROOT.resolve("runtime/typescript");
    static final Path TSC = TYPESCRIPT.resolve("node_modules/.bin/tsc");
    static final Path CSHARP = ROOT.resolve("runtime/csharp");

    private Engines() {}

    /** Compiles a game into {@code main.exe} in a folder. The engine and its debug session are assemblies of their own, as in Unity. */
    static Programs.Result compileCSharp(Path folder, String mainClass, Path... game) throws IOException {
        if (!Files.exists(folder.resolve("Deadwood.dll"))) {
            mcs(folder, List.of("-target:library", "-out:Deadwood.dll"), sources("Runtime", "Tests~/Unity"))
                    .succeeded();
            mcs(
                            folder,
                            List.of("-target:library", "-r:Deadwood.dll", "-out:Deadwood.Debugging.dll"),
                            sources("Debugging"))
                    .succeeded();
        }
        return mcs(
                folder,
                List.of("-r:Deadwood.dll,Deadwood.Debugging.dll", "-main:" + mainClass, "-out:main.exe"),
                List.of(game));
    }

    /** Runs a sample, or the check that plays one, with only the engine's public API in reach. */
    static String runCSharp(Path folder, String mainClass, Object... arguments) throws IOException {
        List<Path> game = sources("Samples~", "Tests~/YardCheck.cs");
        compileCSharp(folder, mainClass, game.toArray(Path[]::new)).succeeded();
        return Programs.run(folder, "mono", "main.exe", List.of(arguments)).succeeded();
    }

    /** Compiles a test that uses the engine's internals into {@code main.exe}, together with the engine. */
    static void compileInsideCSharp(Path folder, String mainClass) throws IOException {
        mcs(
                        folder,
                        List.of("-main:" + mainClass, "-out:main.exe"),
                        sources("Runtime", "Debugging", "Samples~", "Tests~"))
                .succeeded();
    }

    static Programs.Result mcs(Path folder, List<String> options, List<Path> sources) {
        return Programs.run(
                folder,
                "mcs",
                "-langversion:7",
                "-warnaserror",
                "-r:System.Numerics",
                "-r:System.Runtime.Serialization",
                options,
                sources);
    }

    static List<Path> sources(String... parts) throws IOException {
        try (Stream<Path> files = Files.walk(CSHARP)) {
            return files.filter(file ->
                            file.toString().endsWith(".cs") && !file.toString().matches(".*\\b(obj|bin)\\b.*"))
                    .filter(file -> Stream.of(parts).anyMatch(part -> file.startsWith(CSHARP.resolve(part))))
                    .toList();
        }
    }

    /** Compiles a game's source files in a folder, with the package installed there. Each gets a script beside it. */
    static Programs.Result compileTypeScript(Path folder, List<String> files) throws IOException {
        if (!Files.exists(folder.resolve("node_modules"))) {
            Files.createSymbolicLink(
                    Files.createDirectory(folder.resolve("node_modules")).resolve("deadwood"), TYPESCRIPT);
        }
        Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
        return Programs.run(folder, TSC, "--strict", "--module", "nodenext", "--target", "es2022", files);
    }

    /** What V8 optimizes on other threads depends on timing, and with it whether code allocates. */
    static String runTypeScript(Path folder, String script, Object... arguments) {
        return Programs.run(
                        folder,
                        "node",
                        "--no-concurrent-recompilation",
                        TYPESCRIPT.resolve("dist").resolve(script),
                        List.of(arguments))
                .succeeded();
    }
}
