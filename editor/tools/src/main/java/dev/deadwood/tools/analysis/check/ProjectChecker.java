package dev.deadwood.tools.analysis.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.creatures.config.ContentCompiler;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.names.NameWarnings;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.game.StandIns;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks a project in small parts, on all cores, and keeps nothing that it compiles. Given an edited project next, it checks again only
 * the parts that have read what has changed. Use it from one thread.
 */
public final class ProjectChecker {
    private final ResultCache cache = new ResultCache();

    /** A piece of checking, named by a key that holds all that it depends on besides its inputs. */
    private record Part(List<?> key, BiConsumer<ResultCache.Inputs, Problems> check) {}

    /** The creatures that have one brain, each with its spawn rules. They are compiled together, since they share its code. */
    private record Group(String brain, Map<String, Set<String>> creatures) {}

    /** Every problem, in reading order. */
    public List<Problem> problems(SourceProject project) {
        cache.follow(project);
        Map<String, CreatureConfig> creatures = project.creatures();
        Map<String, Group> groups = groupByBrain(project, creatures);
        Set<String> readAfterSpawns = EarlySpawnReads.treesToCheck(project, creatures.values());

        List<Part> parts = compileParts(project, groups.values(), "as written", ProjectChecker::warningCompiler);
        for (Group group : groups.values()) {
            parts.add(new Part(
                    List.of("attributes", group),
                    (inputs, found) ->
                            DesignWarnings.checkCreatures(group.creatures().keySet(), inputs.project(), found)));
        }
        for (String tree : project.library().trees().keySet()) {
            if (!groups.containsKey(tree)) {
                parts.add(new Part(
                        List.of("tree", tree),
                        (inputs, found) -> warningCompiler(inputs, found).tree(tree)));
            }
            if (readAfterSpawns.contains(tree)) {
                parts.add(new Part(
                        List.of("spawns", tree),
                        (inputs, found) -> EarlySpawnReads.check(tree, inputs.project(), found)));
            }
        }
        List<Part> later = new ArrayList<>();
        for (SourceFile file : project.files()) {
            boolean isCompiled =
                    !file.kind().equals(ScenarioSchema.KIND) && !file.kind().equals(FileFormat.SETTINGS);
            (isCompiled ? parts : later)
                    .add(new Part(
                            List.of("file", file.path()), (inputs, found) -> checkFile(file.path(), inputs, found)));
        }
        later.add(new Part(List.of("stand-ins"), (inputs, found) -> StandIns.check(inputs.project(), found)));

        Problems problems = project.sharedProblems();
        run(parts, problems);
        List<List<Part>> variants =
                problems.errorCount() == 0 ? partsWithConstants(project, groups.values()) : List.of();
        // All are run together, so that no core waits. Each variant counts only if those before it have no errors.
        Stream.concat(variants.stream().flatMap(List::stream), later.stream()).toList().parallelStream()
                .forEach(this::resultOf);
        for (List<Part> variant : variants) {
            if (problems.errorCount() == 0) {
                variant.forEach(part -> problems.addAll(resultOf(part)));
            }
        }
        later.forEach(part -> problems.addAll(resultOf(part)));
        checkWithStandIns(project, groups.values(), problems);
        return project.causesOf(problems.list());
    }

    /** How often each symbol is mentioned. */
    public Map<Symbol, Long> mentionCounts(SourceProject project) {
        cache.follow(project);
        Map<Symbol, Long> counts = new HashMap<>();
        for (SourceFile file : project.files()) {
            Map<Symbol, Long> own = cache.get(List.of("mentions", file.path()), inputs -> {
                SourceProject watched = inputs.project();
                return Mentions.in(watched.file(file.path()).orElseThrow(), watched).stream()
                        .collect(Collectors.groupingBy(Mention::symbol, Collectors.counting()));
            });
            own.forEach((symbol, count) -> counts.merge(symbol, count, Long::sum));
        }
        return counts;
    }

    private void run(List<Part> parts, Problems problems) {
        parts.parallelStream().map(this::resultOf).toList().forEach(problems::addAll);
    }

    private List<Problem> resultOf(Part part) {
        return cache.get(part.key(), inputs -> {
            Problems found = new Problems();
            part.check().accept(inputs, found);
            return found.list();
        });
    }

    /** The parts for each set of constants that a world gives, since those can put a number out of its range. */
    private static List<List<Part>> partsWithConstants(SourceProject project, Collection<Group> groups) {
        Set<Json.Obj> constants = new LinkedHashSet<>();
        project.files(WorldSchema.KIND)
                .forEach(world -> constants.add(world.json().object(WorldSchema.CONSTANTS.name())));
        List<List<Part>> variants = new ArrayList<>();
        for (Json.Obj given : constants) {
            if (!given.members().isEmpty()) {
                SourceProject variant = project.overriding(given);
                variants.add(compileParts(
                        project,
                        groups,
                        given,
                        (inputs, found) ->
                                new ContentCompiler(inputs.watch(variant).library(), ExpressionObserver.NONE, found)));
            }
        }
        return variants;
    }

    /** A stand-in can take time where its node takes none. */
    private void checkWithStandIns(SourceProject project, Collection<Group> groups, Problems problems) {
        if (problems.errorCount() == 0
                && !StandIns.library(project)
                        .vocabulary()
                        .equals(project.library().vocabulary())) {
            run(
                    compileParts(
                            project,
                            groups,
                            "with stand-ins",
                            (inputs, found) -> new ContentCompiler(
                                    StandIns.library(inputs.project()), ExpressionObserver.NONE, found)),
                    problems);
        }
    }

    private static List<Part> compileParts(
            SourceProject project,
            Collection<Group> groups,
            Object variant,
            BiFunction<ResultCache.Inputs, Problems, ContentCompiler> compilers) {
        List<Part> parts = new ArrayList<>();
        for (Group group : groups) {
            parts.add(new Part(List.of(variant, group), (inputs, found) -> {
                ContentCompiler compiler = compilers.apply(inputs, found);
                group.creatures().forEach(compiler::creature);
                if (project.library().trees().containsKey(group.brain())) {
                    compiler.tree(group.brain());
                }
            }));
        }
        for (Shape.Text kind : ContentCompiler.CONFIGS) {
            for (String name : project.library().names(kind)) {
                parts.add(new Part(
                        List.of(variant, kind, name),
                        (inputs, found) -> compilers.apply(inputs, found).config(kind, name)));
            }
        }
        return parts;
    }

    private static ContentCompiler warningCompiler(ResultCache.Inputs inputs, Problems problems) {
        SourceProject project = inputs.project();
        return new ContentCompiler(project.library(), new NameWarnings(project, inputs), problems);
    }

    private static Map<String, Group> groupByBrain(SourceProject project, Map<String, CreatureConfig> creatures) {
        Map<String, Group> groups = new TreeMap<>();
        ContentCompiler.rulesByCreature(project.library()).forEach((name, rules) -> {
            String brain =
                    requireNonNullElse(requireNonNull(creatures.get(name)).brain(), "");
            // Those with no brain have nothing to share, so each is a group of its own, under a key that is no tree's
            // name.
            groups.computeIfAbsent(brain.isEmpty() ? "/" + name : brain, key -> new Group(brain, new TreeMap<>()))
                    .creatures()
                    .put(name, rules);
        });
        return groups;
    }

    private static void checkFile(String path, ResultCache.Inputs inputs, Problems problems) {
        SourceProject project = inputs.project();
        SourceFile file = project.file(path).orElseThrow();
        problems.addAll(file.problems());
        if (SourceProject.CONFIG_KINDS.contains(file.kind())) {
            file.open(problems);
            SenseWarnings.check(file, project, inputs, problems);
        } else if (file.kind().equals(FileFormat.TREE)) {
            DesignWarnings.checkTree(file, project, problems);
        } else if (file.kind().equals(WorldSchema.KIND)) {
            WorldPlan.read(file, project, problems);
        } else if (file.kind().equals(ScenarioSchema.KIND)) {
            Scenario.read(file, project, () -> inputs, problems);
        } else if (file.kind().equals(FileFormat.SETTINGS) && file.source() != null) {
            project.library()
                    .find(Shape.Text.WORLD_NAME, file.source().root(problems).at("world"));
            PluginJar.checkName(project, problems);
        }
    }
}
