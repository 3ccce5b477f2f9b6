package dev.deadwood.tools.run.sweep;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A number in one of a project's files, which need not be written there yet.
 *
 * @param name as the command line has it
 */
public record Tunable(String name, String path, Pointer at) {
    private static final String ATTRIBUTES = "attributes";
    private static final String CONSTANTS = WorldSchema.CONSTANTS.name();

    /**
     * The number that a name means in a scenario: a constant, {@code creature.attribute}, or {@code FILE:FIELD/FIELD}, where a tree's first
     * field may be a node's id.
     *
     * @throws EditRefusedException if it means none
     */
    public static Tunable named(String name, SourceProject project, SourceFile scenario) {
        int colon = name.indexOf(':');
        if (colon >= 0) {
            return inFile(name, file(name.substring(0, colon), project), name.substring(colon + 1));
        }
        int dot = name.lastIndexOf('.');
        return dot < 0
                ? constant(name, project, scenario)
                : attribute(name.substring(0, dot), name.substring(dot + 1), project);
    }

    /** The number at a place, under the shortest name that means it. */
    public static Tunable at(SourceFile file, Pointer at) {
        if (file.kind().equals(FileFormat.CREATURE) && at.parent().equals(Pointer.of(ATTRIBUTES))) {
            return new Tunable(file.name() + "." + at.last(), file.path(), at);
        }
        if (file.kind().equals(FileFormat.SETTINGS) && at.parent().equals(Pointer.of(CONSTANTS))) {
            return new Tunable(at.last(), file.path(), at);
        }
        String fields = at.toString();
        if (file.kind().equals(FileFormat.TREE) && at.parent().last().equals("args")) {
            fields = at.parent().parent().object(file.json()).text("id") + "/" + at.last();
        }
        return new Tunable(shortName(file) + ":" + fields, file.path(), at);
    }

    /** The names of a project's constants and attributes, which are what is most often varied. */
    public static List<String> usualNames(SourceProject project) {
        List<String> names = new ArrayList<>(constantsOf(project));
        project.creatures()
                .keySet()
                .forEach(creature ->
                        attributesOf(creature, project).forEach(attribute -> names.add(creature + "." + attribute)));
        return names;
    }

    public SourceProject set(SourceProject project, BigDecimal value) {
        return Documents.change(project, path, json -> at.set(json, new Json.Num(value)));
    }

    /** What is written there or, in a creature, inherited; nothing if that is no plain number. */
    public Optional<BigDecimal> value(SourceProject project) {
        SourceFile file = project.file(path).orElseThrow();
        Json value = file.kind().equals(FileFormat.CREATURE)
                ? Inheritance.of(file.name(), project.library(), new Problems())
                        .at(at.steps().toArray(String[]::new))
                        .value()
                : at.get(file.json());
        return value instanceof Json.Num number ? Optional.of(number.value()) : Optional.empty();
    }

    /** A scenario's setup takes the place of its world's constants, and those of the project's. It is set where it counts. */
    private static Tunable constant(String name, SourceProject project, SourceFile scenario) {
        if (!constantsOf(project).contains(name)) {
            Message otherwise = say("Name a constant, creature.attribute, or FILE:FIELD.");
            throw new EditRefusedException(say(
                    "There is no constant named `{0}`. {1}",
                    name, Hints.didYouMean(name, usualNames(project)).orElse(otherwise)));
        }
        Pointer inSetup = Pointer.of(ScenarioSchema.SETUP.name(), CONSTANTS, name);
        Pointer atTop = Pointer.of(CONSTANTS, name);
        if (inSetup.get(scenario.json()) != null) {
            return new Tunable(name, scenario.path(), inSetup);
        }
        SourceFile holder = project.find(WorldSchema.KIND, ScenarioSchema.WORLD.text(scenario.json()))
                .filter(world -> inSetup.parent().get(scenario.json()) == null && atTop.get(world.json()) != null)
                .orElse(project.files(FileFormat.SETTINGS).get(0));
        return new Tunable(name, holder.path(), atTop);
    }

    private static Tunable attribute(String creature, String attribute, SourceProject project) {
        SourceFile file = project.find(FileFormat.CREATURE, creature)
                .orElseThrow(() -> new EditRefusedException(say(
                        "There is no creature named `{0}`. {1}",
                        creature,
                        Hints.choose(
                                creature,
                                project.creatures().keySet(),
                                say("Name a constant, creature.attribute, or FILE:FIELD.")))));
        List<String> own = attributesOf(creature, project);
        if (!own.contains(attribute)
                && !project.library().vocabulary().projectNames().attributes().contains(attribute)) {
            throw new EditRefusedException(say(
                    "`{0}` has no attribute `{1}`. {2}",
                    creature, attribute, Hints.choose(attribute, own, say("Add it to a creature."))));
        }
        return at(file, Pointer.of(ATTRIBUTES, attribute));
    }

    private static SourceFile file(String name, SourceProject project) {
        return project.files().stream()
                .filter(file -> List.of(file.path(), shortName(file), shortName(file) + ".json")
                        .contains(name))
                .findFirst()
                .orElseThrow(() -> new EditRefusedException(say(
                        "There is no file named `{0}`. {1}",
                        name,
                        Hints.didYouMean(
                                        name,
                                        project.files().stream()
                                                .map(Tunable::shortName)
                                                .toList())
                                .orElse(say("Give its name and kind, as in arrow.projectile.")))));
    }

    private static Tunable inFile(String name, SourceFile file, String fields) {
        Pointer at = Pointer.parse("/" + fields.replaceFirst("^/", ""));
        if (file.kind().equals(FileFormat.TREE) && file.json().get(at.steps().get(0)) == null) {
            Outline outline = new Outline(file.json());
            String id = fields.substring(0, Math.max(0, fields.lastIndexOf('/')));
            List<String> ids =
                    outline.entries().stream().map(entry -> entry.node().id()).toList();
            OutlineEntry node = outline.find(id)
                    .orElseThrow(() -> new EditRefusedException(say(
                            "{0} has no node `{1}`. {2}",
                            file.path(),
                            id,
                            Hints.didYouMean(id, ids).orElse(say("Give a node's id, a slash and its argument.")))));
            at = node.pointer().at("args").at(at.last());
        }
        Json written = at.get(file.json());
        if (written != null
                && !(written instanceof Json.Num)
                && Literals.expression(written).isEmpty()) {
            throw new EditRefusedException(say("`{0}` is not a number.", name));
        }
        return new Tunable(name, file.path(), at);
    }

    private static String shortName(SourceFile file) {
        return file.kind().equals(FileFormat.SETTINGS)
                ? "deadwood"
                : file.name() + "." + file.kind().name();
    }

    private static List<String> constantsOf(SourceProject project) {
        return project.library().vocabulary().projectNames().constants().entrySet().stream()
                .filter(each -> each.getValue().type() == Type.NUMBER)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private static List<String> attributesOf(String creature, SourceProject project) {
        return Stream.concat(
                        Stream.of(CreatureConfig.MAX_HEALTH),
                        Inheritance.of(creature, project.library(), new Problems()).keys(ATTRIBUTES).stream())
                .distinct()
                .toList();
    }
}
