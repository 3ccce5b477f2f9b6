package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.Samples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conformance cases, the samples, and random trees and projects, each with the trace that Java's interpreter gives. */
final class Cases {
    private static final int TREES = Integer.getInteger("parity.trees", 200);
    private static final int PROJECTS = Integer.getInteger("parity.projects", 100);
    private static final Map<String, Case> CASES = new LinkedHashMap<>();
    private static final Map<String, List<String>> TRACES = new HashMap<>();

    static {
        for (Path path : conformanceFiles()) {
            Json.Obj file = read(path);
            Case plain = Case.ofTree(path.getFileName().toString().replace(".json", ""), file);
            add(plain);
            assertThat(traceOf(plain)).as(plain.name()).isEqualTo(file.texts("expect"));
            add(plain.watched());
        }
        Stream.of("patrol", "horde", "village")
                .forEach(sample -> add(Case.ofCreatures(sample, Samples.load(sample), 1, 700)));
        addValid(TREES, seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed)));
        addValid(
                TREES / 4,
                seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed)).watched());
        addValid(
                TREES / 4,
                seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed))
                        .reloadedTo(RandomProjects.editedTree(seed)));
        addValid(PROJECTS, seed -> Case.ofCreatures("creatures-" + seed, RandomProjects.creatures(seed), seed, 80));
    }

    private Cases() {}

    static List<Case> all() {
        return List.copyOf(CASES.values());
    }

    /** Those in which generated code can run. It never does for an agent that is watched. */
    static List<Case> unwatched() {
        return all().stream().filter(each -> !each.plan().flag("watch")).toList();
    }

    static List<String> traceOf(Case each) {
        return TRACES.get(each.name());
    }

    /** Writes each case to a file of its name. */
    static void writeTo(Path folder) throws IOException {
        for (Case each : all()) {
            Files.writeString(folder.resolve(each.name()), each.json());
        }
    }

    /** Requires that the file of each case's name and this ending holds its trace. */
    static void compare(List<Case> cases, Path folder, String ending) {
        compare(cases, each -> {
            try {
                return Files.readString(folder.resolve(each.name() + ending))
                        .lines()
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    static void compare(List<Case> cases, Function<Case, List<String>> engine) {
        List<String> differences = new ArrayList<>();
        for (Case each : cases) {
            List<String> ours = traceOf(each);
            List<String> theirs = engine.apply(each);
            IntStream.range(0, Math.max(theirs.size(), ours.size()))
                    .filter(i -> !line(theirs, i).equals(line(ours, i)))
                    .findFirst()
                    .ifPresent(i -> differences.add("\n" + each.name() + ", line " + (i + 1) + "\n  wanted: "
                            + line(ours, i) + "\n  got:    " + line(theirs, i)));
        }
        assertThat(differences).isEmpty();
    }

    private static void add(Case each) {
        TRACES.put(each.name(), each.trace(JavaEngine.INTERPRETER));
        CASES.put(each.name(), each);
    }

    private static void addValid(int count, IntFunction<Case> maker) {
        for (int seed = 0, wanted = CASES.size() + count; CASES.size() < wanted; seed++) {
            try {
                add(maker.apply(seed));
            } catch (ProblemException | ScriptedSpace.Runaway unfit) {
                assertThat(seed)
                        .as("most seeds must give a case, but %s", unfit)
                        .isLessThan(count * 4 + 10);
            }
        }
    }

    private static List<Path> conformanceFiles() {
        try (Stream<Path> files = Files.list(Engines.ROOT.resolve("runtime/conformance"))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Json.Obj read(Path file) {
        try {
            return (Json.Obj) JsonReader.parse(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String line(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "no more lines";
    }
}
