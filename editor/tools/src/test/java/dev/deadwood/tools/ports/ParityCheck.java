package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The three engines give the same traces, to the last bit of every number. */
class ParityCheck {
    private static final int TREES = Integer.getInteger("parity.trees", 200);
    private static final int PROJECTS = Integer.getInteger("parity.projects", 100);
    private static final List<Case> CASES = new ArrayList<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheCases() throws IOException {
        try (Stream<Path> files = Files.list(Engines.ROOT.resolve("runtime/conformance"))) {
            for (Path file : files.sorted().toList()) {
                CASES.add(Case.ofTree(
                        file.getFileName().toString(), (Json.Obj) JsonReader.parse(Files.readString(file))));
            }
        }
        Stream.of("patrol", "horde", "village")
                .forEach(sample -> CASES.add(Case.ofCreatures(sample, Samples.load(sample), 1, 700)));
        addValid(TREES, seed -> Case.ofTree("tree-" + seed, RandomProjects.tree(seed)));
        addValid(PROJECTS, seed -> {
            SourceProject project = RandomProjects.creatures(seed);
            Problems problems = new Problems();
            problems.addAll(project.problems());
            problems.throwIfErrors();
            return Case.ofCreatures("creatures-" + seed, project, seed, 80);
        });
        for (Case each : CASES) {
            Files.writeString(folder.resolve(each.name()), each.json());
        }
    }

    private static void addValid(int count, IntFunction<Case> maker) {
        for (int seed = 0, wanted = CASES.size() + count; CASES.size() < wanted; seed++) {
            try {
                CASES.add(maker.apply(seed));
            } catch (ProblemException | ScriptedSpace.Runaway unfit) {
                assertThat(seed)
                        .as("most seeds must give a case, but %s", unfit)
                        .isLessThan(count * 4);
            }
        }
    }

    @Test
    void typeScriptAgreesWithJava() throws IOException {
        Engines.runTypeScript(
                folder, "test/parity.js", CASES.stream().map(Case::name).toArray());
        compare(".typescript");
    }

    @Test
    void cSharpAgreesWithJava() throws IOException {
        Engines.runInsideCSharp(
                folder, "Deadwood.Tests.Parity", CASES.stream().map(Case::name).toArray());
        compare(".csharp");
    }

    @Test
    void theCasesUseEveryBuiltInAndMakeEveryEvent() {
        Set<String> used = new HashSet<>();
        Pattern name = Pattern.compile(
                "\\{\"type\":\"(\\w+)\",\"gameKind\":\"\"|\"op\":\"(?:function|property|attribute)\",\"type\":\"[^\"]+\",\"text\":\"(\\w+)\"");
        CASES.forEach(each -> name.matcher(each.bundle())
                .results()
                .forEach(found -> used.add(found.group(found.group(1) == null ? 2 : 1))));
        Set<String> events = CASES.stream()
                .flatMap(each -> each.trace().stream())
                .map(line -> line.split(" ", 3)[1])
                .collect(Collectors.toSet());

        Vocabulary all = Vocabularies.BUILT_IN;
        assertThat(used)
                .containsAll(all.nodes().keySet())
                .containsAll(all.functions().keySet())
                .containsAll(all.properties().keySet());
        assertThat(events)
                .containsAll(Stream.of(LifeEvent.Kind.values())
                        .map(LifeEvent.Kind::toString)
                        .toList());
    }

    private static void compare(String ending) throws IOException {
        List<String> differences = new ArrayList<>();
        for (Case each : CASES) {
            List<String> theirs = Files.readString(folder.resolve(each.name() + ending))
                    .lines()
                    .toList();
            IntStream.range(0, Math.max(theirs.size(), each.trace().size()))
                    .filter(i -> !line(theirs, i).equals(line(each.trace(), i)))
                    .findFirst()
                    .ifPresent(i -> differences.add("\n" + each.name() + ", line " + (i + 1) + "\n  Java: "
                            + line(each.trace(), i) + "\n  port: " + line(theirs, i)));
        }
        assertThat(differences).isEmpty();
    }

    private static String line(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "no more lines";
    }
}
