package dev.deadwood.tools.analysis.odds;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.Modifiers;
import dev.deadwood.core.internal.creatures.config.StatsCalculator;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.SimulationState;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.analysis.check.RunnableProject;
import dev.deadwood.tools.model.edit.DropEdits;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a creature's files come to when it spawns, with all that it inherits and with its modifiers.
 *
 * @param drops the items that it can drop, each with the path of its loot table
 */
public record CreatureSummary(List<Attribute> attributes, List<String> tags, Map<String, String> drops) {
    /** Enough to show the range of a random value. */
    private static final int SAMPLES = 200;

    /**
     * One attribute.
     *
     * @param least the least among the samples; equal to {@code most} unless it is random
     * @param remarks where its base comes from, and what changes it
     */
    public record Attribute(String name, double least, double most, List<Message> remarks) {}

    /** Spawns some on flat ground, with no spawn rule. Throws a {@link ProblemException} if its own numbers have errors. */
    public static CreatureSummary of(SourceProject project, SourceFile file, Json.Obj worldSettings) {
        return new CreatureSummary(
                RunnableProject.compute(
                        numbersOnly(project), file.path(), usable -> attributes(usable, file, worldSettings)),
                project.creature(file.name()).orElseThrow().tags().stream()
                        .sorted()
                        .toList(),
                drops(project, file.name()));
    }

    /** Without trees, deaths and spawn rules, so that a half-made brain does not hide the creature's numbers. */
    private static SourceProject numbersOnly(SourceProject project) {
        List<SourceFile> files = new ArrayList<>();
        for (SourceFile file : project.files()) {
            if (file.kind().equals(FileFormat.CREATURE) && file.source() != null) {
                Json.Obj numbers = file.json()
                        .without("brain")
                        .without("parameters")
                        .without("reactions")
                        .without("onEvent")
                        .without("death");
                files.add(SourceFile.of(file.path(), file.kind(), numbers));
            } else if (List.of(
                            FileFormat.CREATURE, FileFormat.SETTINGS, FileFormat.NODES, FileFormat.ITEM, PluginJar.KIND)
                    .contains(file.kind())) {
                files.add(file);
            }
        }
        return SourceProject.of(files);
    }

    private static List<Attribute> attributes(SourceProject project, SourceFile file, Json.Obj worldSettings) {
        LifeSimulation life =
                new World(project, SourceFile.of("summary", WorldSchema.KIND, worldSettings), 0, 1).life();
        life.onEvent(event -> {});
        StatsCalculator stats = life.content().creature(file.name()).statsCalculator();
        Map<String, DoubleSummaryStatistics> values = new TreeMap<>();
        for (int i = 0; i < SAMPLES; i++) {
            life.restore(SimulationState.empty(i));
            SimulatedBeing being = life.births.spawn(file.name(), new Point(16, 12), "", born -> {});
            if (being != null) {
                stats.attributes()
                        .forEach(name -> values.computeIfAbsent(name, key -> new DoubleSummaryStatistics())
                                .accept(being.stats().attribute(name)));
            }
        }
        Inheritance line = Inheritance.of(file.name(), project.library(), new Problems());
        List<Attribute> attributes = new ArrayList<>();
        values.forEach(
                (name, seen) -> attributes.add(new Attribute(name, seen.getMin(), seen.getMax(), remarks(name, line))));
        return attributes;
    }

    private static List<Message> remarks(String attribute, Inheritance line) {
        List<Message> remarks = new ArrayList<>();
        Cursor base = line.at("attributes", attribute);
        if (base.isPresent() && !base.file().equals(line.files().get(0).file())) {
            remarks.add(say("from {0}", FileFormat.CREATURE.nameOf(base.file())));
        }
        for (String modifier : line.keys("modifiers")) {
            if (line.at("modifiers", modifier, "attribute").text().equals(attribute)) {
                String change = change(
                        line.field(Modifiers.OPERATION, "modifiers", modifier).text(),
                        line.field(CreatureSchema.AMOUNT, "modifiers", modifier).value());
                String condition =
                        line.field(CreatureSchema.WHILE, "modifiers", modifier).text();
                remarks.add(
                        condition.isBlank()
                                ? say("{0}: {1}", modifier, change)
                                : say("{0} while {1}", change, condition));
            }
        }
        return remarks;
    }

    /** As in {@code +2} or {@code -50%}. */
    private static String change(String operation, @Nullable Json amount) {
        boolean adds = Modifier.Operation.named(operation) == Modifier.Operation.ADD;
        if (!(amount instanceof Json.Num number)) {
            return (adds ? "+(%s)" : "×(1 + %s)")
                    .formatted(Literals.expression(amount).orElse("?"));
        }
        double value = number.value().doubleValue();
        return (value < 0 ? "" : "+") + (adds ? Values.text(value) : Values.text(value * 100) + "%");
    }

    private static Map<String, String> drops(SourceProject project, String creature) {
        Map<String, String> drops = new LinkedHashMap<>();
        Deque<SourceFile> open = new ArrayDeque<>(DropEdits.tablesOf(project, creature));
        Set<String> seen = new HashSet<>();
        for (SourceFile table = open.poll(); table != null; table = open.poll()) {
            List<Json.Obj> pools = seen.add(table.path()) ? table.json().objects("pools") : List.of();
            for (Json.Obj entry : pools.stream()
                    .flatMap(pool -> pool.objects("entries").stream())
                    .toList()) {
                project.find(FileFormat.LOOT, entry.text("table")).ifPresent(open::add);
                if (!entry.text("item").isEmpty()) {
                    drops.putIfAbsent(entry.text("item"), table.path());
                }
            }
        }
        return drops;
    }
}
