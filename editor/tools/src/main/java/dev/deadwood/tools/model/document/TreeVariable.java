package dev.deadwood.tools.model.document;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A variable that a tree can use, since a creature that runs the tree has it.
 *
 * @param creature the creature whose file declares it
 * @param json its declaration
 */
public record TreeVariable(String name, Type type, String creature, Json.Obj json) {
    /** Those of all the creatures that run a tree, by name. */
    public static List<TreeVariable> of(SourceProject project, String tree) {
        Library library = project.library();
        Map<String, Type> types = library.vocabulary().projectNames().variables();
        if (types.isEmpty()) {
            return List.of();
        }
        TreeUsers users = new TreeUsers(project, tree);
        Map<String, TreeVariable> found = new TreeMap<>();
        for (String creature : library.shelf(Shape.Text.CREATURE_NAME).sources().keySet()) {
            Inheritance line = Inheritance.of(creature, library, new Problems());
            List<String> names =
                    line.keys("variables").stream().filter(types::containsKey).toList();
            if (!found.keySet().containsAll(names) && users.includes(CreatureConfig.of(line))) {
                for (String name : names) {
                    Cursor declared = line.at("variables", name);
                    found.putIfAbsent(
                            name,
                            new TreeVariable(
                                    name,
                                    requireNonNull(types.get(name)),
                                    FileFormat.CREATURE.nameOf(declared.file()),
                                    declared.object()));
                }
            }
        }
        return List.copyOf(found.values());
    }
}
