package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conformance cases, the samples, and random trees and projects, each with the trace that Java's interpreter gives. */
final class Cases {
    private static final Map<String, Case> CASES = new LinkedHashMap<>();
    private static final Map<String, Trace> TRACES = new HashMap<>();

    static {
        for (TracedCases.Traced each : TracedCases.make()) {
            CASES.put(each.run().name(), each.run());
            TRACES.put(each.run().name(), each.trace());
        }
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

    /** Writes a source file for each case in which generated code can run, and returns their paths. */
    static List<Path> writeSources(Function<Case, Path> file, Function<Case, String> source) {
        return unwatched().parallelStream()
                .map(each -> {
                    try {
                        Path path = file.apply(each);
                        Files.createDirectories(path.getParent());
                        return Files.writeString(path, source.apply(each));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .toList();
    }

    /** Deals out the names of cases to one call for each core. */
    static void runInShares(List<Case> cases, Consumer<List<String>> run) {
        int shares = Math.min(cases.size(), Runtime.getRuntime().availableProcessors());
        IntStream.range(0, shares)
                .parallel()
                .forEach(share -> run.accept(IntStream.iterate(share, i -> i < cases.size(), i -> i + shares)
                        .mapToObj(i -> cases.get(i).name())
                        .toList()));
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
        List<String> differences = cases.parallelStream()
                .flatMap(each -> firstDifference(each.name(), traceOf(each), engine.apply(each)).stream())
                .toList();
        assertThat(differences).isEmpty();
    }

    static Optional<String> firstDifference(String name, List<String> ours, List<String> theirs) {
        return IntStream.range(0, Math.max(theirs.size(), ours.size()))
                .filter(i -> !line(theirs, i).equals(line(ours, i)))
                .mapToObj(i -> "\n" + name + ", line " + (i + 1) + "\n  wanted: " + line(ours, i) + "\n  got:    "
                        + line(theirs, i))
                .findFirst();
    }

    private static String line(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "no more lines";
    }
}
