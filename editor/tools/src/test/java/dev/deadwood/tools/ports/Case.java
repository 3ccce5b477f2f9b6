package dev.deadwood.tools.ports;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * What every engine is given.
 *
 * @param edited the bundle to which a tree is reloaded at the tick {@code reloadAt}, if it is
 * @param plan what to do with the bundle
 */
record Case(String name, SourceProject project, String bundle, List<String> edited, Json.Obj plan) {
    private static final Json.Obj EMPTY_PLAN = (Json.Obj) JsonReader.parse("""
            {"seed": 0, "tickRate": 20, "cap": 24, "tree": "", "watch": false, "reloadAt": -1, "saveAt": -1, "world": "space", "scheduled": false, "record": "",
             "leaves": [], "inputs": [], "creatures": [], "rules": []}""");

    /** One in the format of {@code deadwood trace}. It throws a {@link ProblemException} if it has errors. */
    static Case ofTree(String name, Json.Obj file) {
        Json.Obj plan = EMPTY_PLAN
                .with("tree", "main")
                .with("seed", file.number("seed", 0))
                .with("ticks", file.number("ticks", 0))
                .with("tickRate", file.number("tickRate", 20))
                .with("leaves", Json.of(leavesOf(file)))
                .with(
                        "inputs",
                        Json.of(file.object("inputs").members().entrySet().stream()
                                .map(input -> Json.Obj.EMPTY
                                        .with("name", input.getKey())
                                        .with("kind", "input")
                                        .with("script", input.getValue()))
                                .toList()));
        SourceProject project = projectOf(file);
        return new Case(name, project, bundleOf(project), List.of(), plan);
    }

    /** Three of each creature, and every spawn rule. */
    static Case ofCreatures(String name, SourceProject project, int seed, int ticks) {
        Random random = new Random(seed);
        List<String> rules =
                project.files(FileFormat.SPAWN).stream().map(SourceFile::name).toList();
        List<Json.Obj> creatures = project.creatures().keySet().stream()
                .flatMap(creature -> Stream.generate(() -> Json.Obj.EMPTY
                                .with("creature", creature)
                                .with("rule", rules.isEmpty() ? "" : rules.get(random.nextInt(rules.size())))
                                .with(
                                        "at",
                                        Json.Obj.EMPTY
                                                .with("x", random.nextInt(56) / 4.0)
                                                .with("y", random.nextInt(36) / 4.0)))
                        .limit(3))
                .toList();
        Json.Obj plan = EMPTY_PLAN
                .with("seed", seed)
                .with("ticks", ticks)
                .with("cap", creatures.size() + 9)
                .with("rules", Values.toJson(rules))
                .with("creatures", Json.of(creatures));
        return new Case(name, project, bundleOf(project), List.of(), plan);
    }

    /** This tree with a watcher, whose calls are in the trace. */
    Case watched() {
        return new Case(name + "-watched", project, bundle, edited, plan.with("watch", Json.of(true)));
    }

    /** This tree, reloaded half way through to that of another case with the same leaves. */
    Case reloadedTo(Json.Obj file) {
        double half = Math.floor(plan.number("ticks", 0) / 2);
        return new Case(
                name + "-reloaded", project, bundle, List.of(bundleOf(projectOf(file))), plan.with("reloadAt", half));
    }

    /** These creatures at heights, on a schedule, with a save and perhaps a reload, in the space or in a game that owns its entities. */
    Case eventful(SourceProject editedProject, int variant) {
        List<Json.Obj> raised = plan.objects("creatures").stream()
                .map(each -> each.with(
                        "at", each.object("at").with("z", each.object("at").number("x", 0) % 2)))
                .toList();
        Json.Obj varied = plan.with("world", variant % 2 == 0 ? "game" : "space")
                .with("scheduled", Json.of(variant % 3 > 0))
                .with("creatures", Json.of(raised));
        return new Case(
                name + "-eventful", project, bundle, List.of(bundleOf(editedProject)), withSave(varied, variant));
    }

    /** The tree named main, in a population with world verbs. */
    static Case ofPopulation(String name, SourceProject project, SourceProject editedProject, int seed) {
        Json.Obj plan =
                EMPTY_PLAN.with("world", "population").with("seed", seed).with("ticks", 80);
        return new Case(name, project, bundleOf(project), List.of(bundleOf(editedProject)), withSave(plan, seed));
    }

    /** A reload follows the save, falls in the same tick, or never comes. */
    private static Json.Obj withSave(Json.Obj plan, int variant) {
        int saveAt = (int) plan.number("ticks", 0) / 2 + variant % 7;
        return plan.with("saveAt", saveAt)
                .with("reloadAt", List.of(saveAt + 13, saveAt, -1, -1).get(variant / 2 % 4));
    }

    /** This case with no save. */
    Case unsaved() {
        return new Case(name, project, bundle, edited, plan.with("saveAt", -1));
    }

    /** Runs it in Java, from its bundle. */
    Trace trace(JavaEngine engine) {
        if (plan.text("world").equals("population")) {
            return PopulationRun.trace(this, engine);
        }
        return plan.text("tree").isEmpty() ? LifeRun.trace(this, engine) : new Trace(TreeRun.trace(this, engine), "");
    }

    BundleProject bundleProject() {
        return new BundleProject(bundle.getBytes(StandardCharsets.UTF_8));
    }

    BundleProject editedProject() {
        return new BundleProject(edited.get(0).getBytes(StandardCharsets.UTF_8));
    }

    /** The file of generated source that an export writes for it. */
    String treesIn(TargetLanguage language) {
        return language
                .sources(project.library().vocabulary(), Bundle.compile(project).trees())
                .entrySet()
                .stream()
                .filter(file -> file.getKey().matches("(?i).*/game-?trees\\.\\w+"))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow();
    }

    /** {@code save} is the saved game that Java wrote, which the other engines load in place of their own. */
    String json(String save) {
        return "{\"bundle\":" + bundle + ",\"edited\":[" + String.join(",", edited) + "],"
                + plan.with("save", save).toString().substring(1);
    }

    static SourceProject projectOf(Json.Obj file) {
        List<SourceFile> files = new ArrayList<>();
        files.add(SourceFile.of(
                "game.nodes.json",
                FileFormat.NODES,
                file.object("declarations")
                        .with(
                                "nodes",
                                Json.of(leavesOf(file).stream()
                                        .map(leaf -> leaf.without("script"))
                                        .toList()))));
        file.object("subtrees")
                .with("main", file.get("tree"))
                .members()
                .forEach((name, tree) ->
                        files.add(SourceFile.of(name + ".tree.json", FileFormat.TREE, (Json.Obj) tree)));
        return SourceProject.of(files);
    }

    private static String bundleOf(SourceProject project) {
        Problems problems = new Problems();
        problems.addAll(project.problems());
        problems.throwIfErrors();
        return Bundle.export(project, List.of()).get(Bundle.FILE);
    }

    private static List<Json.Obj> leavesOf(Json.Obj file) {
        return file.object("leaves").members().keySet().stream()
                .map(name -> file.object("leaves").object(name).with("name", name))
                .toList();
    }
}
