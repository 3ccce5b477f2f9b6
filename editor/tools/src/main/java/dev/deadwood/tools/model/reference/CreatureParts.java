package dev.deadwood.tools.model.reference;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.NodeTitle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the files that make up a creature, its own and those that it inherits. */
public final class CreatureParts {
    private CreatureParts() {}

    /** A file, and what it is to the creature. */
    public record Part(SourceFile file, Message role) {}

    /** Its brain, reactions, spawn rules, death and loot, in that order. Those that are named but missing are left out. */
    public static List<Part> of(SourceProject project, String name) {
        CreatureConfig creature = project.creature(name).orElse(null);
        if (creature == null) {
            return List.of();
        }
        List<Part> parts = new ArrayList<>();
        Optional.ofNullable(creature.brain())
                .flatMap(brain -> project.find(FileFormat.TREE, brain))
                .ifPresent(file -> parts.add(new Part(file, say("brain"))));
        creature.reactions()
                .forEach((trigger, tree) -> project.find(FileFormat.TREE, tree)
                        .ifPresent(file -> parts.add(new Part(
                                file, say(NodeTitle.words(trigger.field().name()))))));
        creature.eventReactions()
                .forEach((event, tree) -> project.find(FileFormat.TREE, tree)
                        .ifPresent(file -> parts.add(new Part(file, say("on {0}", event)))));
        project.files(FileFormat.SPAWN).stream()
                .filter(rule -> SpawnSchema.creaturesOf(rule.json()).contains(name))
                .forEach(rule -> parts.add(new Part(rule, say("spawn"))));
        project.find(FileFormat.DEATH, creature.death()).ifPresent(death -> {
            parts.add(new Part(death, say("death")));
            death.json().objects(DeathSchema.SPAWN_LOOT.name()).stream()
                    .map(entry -> entry.text("table"))
                    .distinct()
                    .flatMap(table -> project.find(FileFormat.LOOT, table).stream())
                    .forEach(table -> parts.add(new Part(table, say("loot"))));
        });
        return parts;
    }
}
