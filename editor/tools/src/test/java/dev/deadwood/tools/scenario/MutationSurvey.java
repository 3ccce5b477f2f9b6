package dev.deadwood.tools.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.document.Documents;
import dev.deadwood.tools.document.Pointer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Changes each number in the zombie's files in turn, and lists those that no scenario notices. It is slow, and is run only by name. */
class MutationSurvey {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.#])\\d+(\\.\\d+)?");
    private static final Pattern FILES =
            Pattern.compile("deadwood.json|trees/(zombie/.*|takeBlow.*|flinch.*)|creatures/(zombie|mob)\\..*|loot/.*");
    private static final Set<String> NOT_RULES = Set.of("format", "note", "label", "volume", "look");

    private final Project village = Samples.load("village");
    private final Map<ProjectFile, Long> cost = new HashMap<>();
    private final Map<ProjectFile, Verdict> verdicts = new HashMap<>();

    private record Mutant(String path, Pointer at, Json value) {}

    @Test
    void survey() {
        for (ProjectFile scenario : village.files(ScenarioSchema.KIND)) {
            long start = System.nanoTime();
            verdicts.put(
                    scenario, ScenarioRun.of(scenario, village, done -> true).orElseThrow());
            cost.put(scenario, System.nanoTime() - start);
        }
        assertThat(verdicts.values()).allMatch(Verdict::passed);
        List<Mutant> mutants = village.files().stream()
                .filter(file -> FILES.matcher(file.path()).matches())
                .flatMap(file -> mutants(file.path(), Pointer.TOP, file.json()))
                .toList();
        List<Mutant> survivors = mutants.parallelStream()
                .filter(this::survives)
                .peek(mutant -> System.out.println("unnoticed: " + mutant))
                .toList();
        System.out.println(
                mutants.size() - survivors.size() + " of " + mutants.size() + " changed numbers fail a scenario");
    }

    /** The quickest first. Of a tree, only the scenarios that run it can notice anything. */
    private boolean survives(Mutant mutant) {
        Project changed =
                Documents.change(village, mutant.path(), json -> mutant.at().set(json, mutant.value()));
        return verdicts.keySet().stream()
                .filter(scenario -> !mutant.path().startsWith("trees/")
                        || verdicts.get(scenario).used().keySet().stream()
                                .anyMatch(node -> node.file().equals(mutant.path())))
                .sorted(Comparator.comparing(cost::get))
                .allMatch(scenario -> ScenarioRun.of(scenario, changed, done -> true)
                        .orElseThrow()
                        .passed());
    }

    private static Stream<Mutant> mutants(String path, Pointer at, Json value) {
        if (value instanceof Json.Obj object) {
            return object.members().entrySet().stream()
                    .filter(member -> !NOT_RULES.contains(member.getKey()))
                    .flatMap(member -> mutants(path, at.at(member.getKey()), member.getValue()));
        }
        if (value instanceof Json.Arr array) {
            return IntStream.range(0, array.items().size())
                    .boxed()
                    .flatMap(i -> mutants(path, at.at(i), array.items().get(i)));
        }
        if (value instanceof Json.Num number) {
            return Stream.of(new Mutant(path, at, Json.of(changed(number.value().doubleValue()))));
        }
        String text = value instanceof Json.Str string ? string.value() : "";
        return NUMBER.matcher(text)
                .results()
                .map(match -> new Mutant(
                        path,
                        at,
                        Json.of(text.substring(0, match.start())
                                + Json.of(changed(Double.parseDouble(match.group())))
                                + text.substring(match.end()))));
    }

    /** Half as much again; a whole number stays whole, and 0 becomes 1. */
    private static double changed(double number) {
        return number == Math.rint(number) ? Math.max(number + 1, Math.rint(number * 1.5)) : number * 1.5;
    }
}
