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
import dev.deadwood.tools.run.trace.TraceCase;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * What the other engines are given, with the trace that Java's gave.
 *
 * @param plan what to do with the bundle
 */
record Case(String name, String bundle, Json.Obj plan, List<String> trace) {
    private static final Json.Obj EMPTY_PLAN = (Json.Obj) JsonReader.parse("""
            {"seed": 0, "tickRate": 20, "cap": 24, "tree": "", "leaves": [], "inputs": [], "creatures": [], "rules": []}""");

    /** One in the format of {@code deadwood trace}. */
    static Case ofTree(String name, Json.Obj file) {
        List<String> trace = new TraceCase(SourceFile.of(name, TraceCase.KIND, file), new Problems()).run();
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
        return new Case(name, Bundle.export(projectOf(file)).get(Bundle.FILE), plan, trace);
    }

    /** Three of each creature, and every spawn rule. Java runs it from its bundle too. */
    static Case ofCreatures(String name, SourceProject project, int seed, int ticks) {
        String bundle = Bundle.export(project).get(Bundle.FILE);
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
        return new Case(
                name,
                bundle,
                plan,
                ScriptedSpace.trace(new BundleProject(bundle.getBytes(StandardCharsets.UTF_8)), plan));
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

    private static List<Json.Obj> leavesOf(Json.Obj file) {
        return file.object("leaves").members().keySet().stream()
                .map(name -> file.object("leaves").object(name).with("name", name))
                .toList();
    }

    String json() {
        return "{\"bundle\":" + bundle + "," + plan.toString().substring(1);
    }
}
