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
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the cases and runs them on Java's interpreter, on every core. They are the same for any number of cores. */
final class TracedCases {
    private static final int TREES = Integer.getInteger("parity.trees", 200);
    private static final int PROJECTS = Integer.getInteger("parity.projects", 100);

    record Traced(Case run, Trace trace) {
        Traced(Case run) {
            this(run, run.trace(JavaEngine.INTERPRETER));
        }
    }

    private TracedCases() {}

    static List<Traced> make() {
        List<Traced> all = new ArrayList<>();
        all.addAll(conformanceFiles().parallelStream()
                .flatMap(TracedCases::conformance)
                .toList());
        all.addAll(Stream.of("patrol", "horde", "village", "keep")
                .parallel()
                .map(TracedCases::sample)
                .toList());
        all.addAll(firstValid(TREES, TracedCases::tree));
        all.addAll(firstValid(TREES / 4, seed -> tree(seed).watched()));
        all.addAll(firstValid(TREES / 4, seed -> tree(seed).reloadedTo(RandomProjects.editedTree(seed))));
        all.addAll(firstValid(PROJECTS, TracedCases::creatures));
        all.addAll(firstValid(PROJECTS / 5, TracedCases::population));
        return all;
    }

    private static Stream<Traced> conformance(Path path) {
        Json.Obj file = read(path);
        Traced plain = new Traced(Case.ofTree(path.getFileName().toString().replace(".json", ""), file));
        assertThat(plain.trace().lines()).as(plain.run().name()).isEqualTo(file.texts("expect"));
        return Stream.of(plain, new Traced(plain.run().watched()));
    }

    private static Traced sample(String name) {
        return new Traced(Case.ofCreatures(name, Samples.load(name), 1, name.equals("keep") ? 300 : 700));
    }

    private static Case tree(int seed) {
        return Case.ofTree("tree-" + seed, RandomProjects.tree(seed));
    }

    private static Case creatures(int seed) {
        SourceProject project = RandomProjects.creatures(seed);
        Case plain = Case.ofCreatures("creatures-" + seed, project, seed, 80);
        return seed % 5 < 2 ? plain : plain.eventful(RandomProjects.edited(project, seed), seed);
    }

    private static Case population(int seed) {
        SourceProject project = RandomProjects.population(seed);
        return Case.ofPopulation("population-" + seed, project, RandomProjects.edited(project, seed), seed);
    }

    /** The cases of the lowest seeds that give one. */
    private static List<Traced> firstValid(int count, IntFunction<Case> maker) {
        List<Traced> valid = new ArrayList<>();
        int from = 0;
        while (valid.size() < count) {
            int to = from + count - valid.size();
            valid.addAll(IntStream.range(from, to)
                    .parallel()
                    .mapToObj(seed -> ifValid(seed, count, maker))
                    .flatMap(Optional::stream)
                    .toList());
            from = to;
        }
        return valid;
    }

    private static Optional<Traced> ifValid(int seed, int count, IntFunction<Case> maker) {
        try {
            return Optional.of(new Traced(maker.apply(seed)));
        } catch (ProblemException | LifeRun.Runaway unfit) {
            assertThat(seed).as("most seeds must give a case, but %s", unfit).isLessThan(count * 4 + 10);
            return Optional.empty();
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
}
