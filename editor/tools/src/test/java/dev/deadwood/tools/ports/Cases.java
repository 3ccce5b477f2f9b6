package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conformance cases, the samples, and random trees and projects, each with the trace that Java's interpreter gives. */
final class Cases {
    private static final int TREES = Integer.getInteger("parity.trees", 200);
    private static final int PROJECTS = Integer.getInteger("parity.projects", 100);
    private static final Map<String, Case> CASES = new LinkedHashMap<>();
    private static final Map<String, Trace> TRACES = new HashMap<>();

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
        add(Case.ofCreatures("keep", Samples.load("keep"), 1, 300));
        addValid(TREES, seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed)));
        addValid(
                TREES / 4,
                seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed)).watched());
        addValid(
                TREES / 4,
                seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed))
                        .reloadedTo(RandomProjects.editedTree(seed)));
        addValid(PROJECTS, seed -> {
            SourceProject project = RandomProjects.creatures(seed);
            Case plain = Case.ofCreatures("creatures-" + seed, project, seed, 80);
            return seed % 5 < 2 ? plain : plain.eventful(RandomProjects.edited(project, seed), seed);
        });
        addValid(PROJECTS / 5, seed -> {
            SourceProject project = RandomProjects.population(seed);
            return Case.ofPopulation("population-" + seed, project, RandomProjects.edited(project, seed), seed);
        });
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
        return TRACES.get(each.name()).lines();
    }

    /** Writes each case to a file of its name. */
    static void writeTo(Path folder) throws IOException {
        for (Case each : all()) {
            Files.writeString(
                    folder.resolve(each.name()),
                    each.json(TRACES.get(each.name()).save()));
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

    /** Requires that the file of each case's name and this ending holds the saved game that Java wrote, as JSON values. */
    static void compareSaves(Path folder, String ending) throws IOException {
        List<String> differences = new ArrayList<>();
        for (Case each : all()) {
            String ours = TRACES.get(each.name()).save();
            if (!ours.isEmpty()) {
                Json theirs = JsonReader.parse(Files.readString(folder.resolve(each.name() + ending)));
                difference(JsonReader.parse(ours), theirs, each.name() + " ").ifPresent(differences::add);
            }
        }
        assertThat(differences).isEmpty();
    }

    private static Optional<String> difference(Json ours, Json theirs, String place) {
        if (ours instanceof Json.Obj a && theirs instanceof Json.Obj b) {
            return Stream.concat(a.members().keySet().stream(), b.members().keySet().stream())
                    .distinct()
                    .flatMap(key -> difference(a.get(key), b.get(key), place + "/" + key).stream())
                    .findFirst();
        }
        if (ours instanceof Json.Arr a
                && theirs instanceof Json.Arr b
                && a.items().size() == b.items().size()) {
            return IntStream.range(0, a.items().size())
                    .boxed()
                    .flatMap(i -> difference(a.items().get(i), b.items().get(i), place + "/" + i).stream())
                    .findFirst();
        }
        boolean isSame = (ours instanceof Json.Num a && theirs instanceof Json.Num b)
                ? a.value().doubleValue() == b.value().doubleValue()
                : Objects.equals(ours, theirs);
        return isSame ? Optional.empty() : Optional.of("\n" + place + "\n  wanted: " + ours + "\n  got:    " + theirs);
    }

    static void compare(List<Case> cases, Function<Case, List<String>> engine) {
        List<String> differences = new ArrayList<>();
        for (Case each : cases) {
            firstDifference(each.name(), traceOf(each), engine.apply(each)).ifPresent(differences::add);
        }
        assertThat(differences).isEmpty();
    }

    static Optional<String> firstDifference(String name, List<String> ours, List<String> theirs) {
        return IntStream.range(0, Math.max(theirs.size(), ours.size()))
                .filter(i -> !line(theirs, i).equals(line(ours, i)))
                .mapToObj(i -> "\n" + name + ", line " + (i + 1) + "\n  wanted: " + line(ours, i) + "\n  got:    "
                        + line(theirs, i))
                .findFirst();
    }

    private static void add(Case each) {
        TRACES.put(each.name(), each.trace(JavaEngine.INTERPRETER));
        CASES.put(each.name(), each);
    }

    private static void addValid(int count, IntFunction<Case> maker) {
        for (int seed = 0, wanted = CASES.size() + count; CASES.size() < wanted; seed++) {
            try {
                add(maker.apply(seed));
            } catch (ProblemException | LifeRun.Runaway unfit) {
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
