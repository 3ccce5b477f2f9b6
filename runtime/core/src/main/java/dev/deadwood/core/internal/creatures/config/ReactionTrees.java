package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.Map;

/** Checks the trees that a file names as reactions. */
final class ReactionTrees {
    private ReactionTrees() {}

    /** Adds the trees in these fields to the program of a projectile or an effect, each under its field's name. */
    static void addShared(
            Cursor file, List<Field> fields, Map<String, Type> keys, Library library, ProgramBuilder builder) {
        for (Field field : fields) {
            Cursor tree = field.in(file);
            library.find(Shape.Text.TREE_NAME, tree).ifPresent(source -> {
                checkKeys(tree, keys, library);
                builder.sharedInstantTree(field.name(), source);
                checkInstant(tree, field.name(), builder);
            });
        }
    }

    /** Reports a key of the named tree that has the name of one that it is told, but another type. */
    static void checkKeys(Cursor tree, Map<String, Type> keys, Library library) {
        for (Tree.Key key : library.tree(tree.text()).map(Tree::keys).orElse(List.of())) {
            Type told = keys.get(key.name());
            if (told != null && !told.toString().equals(key.typeName())) {
                tree.error(
                        say(
                                "This reaction receives `{0}` as {1}, but its tree's key of that name has another type.",
                                key.name(), Literals.describe(told)),
                        say("Change the key's type, or its name."));
            }
        }
    }

    static void checkInstant(Cursor tree, String name, ProgramBuilder builder) {
        if (builder.takesTime(name)) {
            tree.error(
                    say("The tree `{0}` can take more than one tick, but here it must end at once.", tree.text()),
                    say(
                            "Use only conditions and actions here: no tasks, repeats, goals or state machines. In place of a Strike, use the library's Explode."));
        }
    }
}
