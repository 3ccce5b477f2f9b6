package dev.deadwood.tools.run.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Changes each number in the zombie's files in turn, and lists those that no scenario notices. It is slow, and is run only by name. */
class MutationSurvey {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.#])\\d+(\\.\\d+)?");
    private static final Pattern FILES =
            Pattern.compile("deadwood.json|trees/(zombie[./]|shared/combat/).*|creatures/(zombie|mob)\\..*|loot/.*");
    private static final Set<String> NOT_RULES = Set.of("format", "note", "label", "volume", "look");

    private final SourceProject village = Samples.load("village");
    private final Map<SourceFile, Long> cost = new HashMap<>();
    private final Map<SourceFile, ScenarioResult> results = new HashMap<>();

    private final Map<String, SourceFile> lastToNotice = new ConcurrentHashMap<>();

    private record Mutant(String path, Pointer at, Json value) {}

    @Test
    void survey() {
        for (SourceFile scenario : village.files(ScenarioSchema.KIND)) {
            long start = System.nanoTime();
            results.put(
                    scenario,
                    ScenarioRun.of(scenario, village, true, done -> true).orElseThrow());
            cost.put(scenario, System.nanoTime() - start);
        }
        assertThat(results.values()).allMatch(ScenarioResult::passed);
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

    /** The one that noticed the file's last change is tried first, then the quickest. */
    private boolean survives(Mutant mutant) {
        SourceProject changed =
                Documents.change(village, mutant.path(), json -> mutant.at().set(json, mutant.value()));
        SourceFile likeliest = lastToNotice.get(mutant.path());
        Optional<SourceFile> noticing = results.keySet().stream()
                .filter(scenario -> canNotice(results.get(scenario), mutant))
                .sorted(Comparator.comparing(scenario -> scenario.equals(likeliest) ? 0 : cost.get(scenario)))
                .filter(scenario -> !ScenarioRun.of(scenario, changed, done -> true)
                        .orElseThrow()
                        .passed())
                .findFirst();
        noticing.ifPresent(scenario -> lastToNotice.put(mutant.path(), scenario));
        return noticing.isEmpty();
    }

    /** A number in a tree matters only to the scenarios that reach the node above its own. */
    private boolean canNotice(ScenarioResult result, Mutant mutant) {
        if (!mutant.path().startsWith("trees/")) {
            return true;
        }
        Outline outline = new Outline(village.file(mutant.path()).orElseThrow().json());
        Optional<String> above = outline.itemAt(mutant.at())
                .flatMap(item -> item instanceof Selectable.Node node
                        ? outline.get(node.handle()).selfAndAncestors().skip(1).findFirst()
                        : Optional.empty())
                .map(OutlineEntry::handle);
        return above.map(id -> result.used().containsKey(new NodeRef(mutant.path(), id)))
                .orElseGet(() -> result.used().keySet().stream()
                        .anyMatch(node -> node.file().equals(mutant.path())));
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
