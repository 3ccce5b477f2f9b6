package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a file is compiled against: the vocabulary and the other files.
 *
 * @param shelves the files of each kind, by the kind's name
 */
public record Library(Vocabulary vocabulary, Map<String, Shelf> shelves) {
    /**
     * The files of one kind, by name.
     *
     * @param broken the problems of those that cannot be read
     */
    public record Shelf(Map<String, Source> sources, Map<String, List<Problem>> broken) {}

    public Shelf shelf(Shape.Text kind) {
        return shelves.getOrDefault(kind.fileKind(), new Shelf(Map.of(), Map.of()));
    }

    public Map<String, Source> trees() {
        return shelf(Shape.Text.TREE_NAME).sources();
    }

    /** One of the project's trees, or of the {@link BuiltInTrees}. */
    public Optional<Source> treeSource(String name) {
        return Optional.ofNullable(trees().get(name)).or(() -> BuiltInTrees.find(name));
    }

    public Optional<Tree> tree(String name) {
        return treeSource(name).map(source -> new Tree(source.json()));
    }

    /** As {@link #find}, for the tree that a subtree node names. */
    public Optional<Source> findSubtree(Cursor name) {
        if (!name.text().startsWith(BuiltInTrees.PREFIX)) {
            return find(Shape.Text.TREE_NAME, name);
        }
        if (!BuiltInTrees.NAMES.contains(name.text())) {
            name.error(
                    say("The library has no tree named `{0}`.", name.text()),
                    Hints.choose(name.text(), BuiltInTrees.NAMES, say("Pick one from the palette.")));
        }
        return treeSource(name.text());
    }

    public Optional<Type> typeOf(Tree.Key key) {
        return vocabulary.types().find(key.typeName());
    }

    /** All that text of this sort can name. */
    public Collection<String> names(Shape.Text sort) {
        return switch (sort) {
            case TYPE_NAME -> vocabulary.types().names();
            case EVENT_NAME -> vocabulary.events().keySet();
            case ATTRIBUTE_NAME -> vocabulary.projectNames().attributes();
            case VARIABLE_NAME -> vocabulary.projectNames().variables().keySet();
            default -> shelf(sort).sources().keySet();
        };
    }

    /** The file named at the cursor. If there is nothing of that name, that is reported. */
    public Optional<Source> find(Shape.Text kind, Cursor name) {
        if (name.value() instanceof Json.Str) {
            check(kind, name.text(), name);
        }
        return Optional.ofNullable(shelf(kind).sources().get(name.text()));
    }

    /** Whether there is something of this name. If not, that is reported at the cursor. */
    public boolean check(Shape.Text sort, String name, Cursor at) {
        Collection<String> known = names(sort);
        List<Problem> broken = shelf(sort).broken().get(name);
        if (known.contains(name) || (sort == Shape.Text.ACTOR_NAME && name.contains("/"))) {
            return true;
        }
        if (broken != null) {
            at.error(
                    say("The {0} `{1}` cannot be read.", say(sort.fileKind()), new UnknownName(name)),
                    say("Fix {0} first.", broken.get(0).place()));
        } else if (sort == Shape.Text.TREE_NAME && BuiltInTrees.NAMES.contains(name)) {
            at.error(
                    say("`{0}` can be run only as a subtree.", name),
                    say("Name a tree of your own that has it as its root."));
        } else if (sort == Shape.Text.EVENT_NAME) {
            at.error(
                    say("`{0}` is not an event.", new UnknownName(name)),
                    Hints.choose(name, known, say("A game declares its own in a .nodes.json file.")));
        } else if (sort.fileKind().isEmpty()) {
            at.error(
                    sort == Shape.Text.ATTRIBUTE_NAME
                            ? say("No creature has an attribute `{0}`.", new UnknownName(name))
                            : say("No creature has a variable `{0}`.", new UnknownName(name)),
                    Hints.choose(name, known, say("Add it to a creature.")));
        } else {
            at.error(
                    say("There is no {0} named `{1}`.", say(sort.fileKind()), name),
                    Hints.didYouMean(name, known)
                            .orElse(
                                    sort == Shape.Text.ACTOR_NAME
                                            ? say(
                                                    "Name a creature or, for an actor of the game's own, a path such as props/{0}.",
                                                    name)
                                            : say("Create {0}.{1}.json, or name another.", name, sort.fileKind())));
        }
        return false;
    }

    /** A tree's parameters, as the fields that a creature or a placement fills in. */
    public List<Field> parametersOf(Tree tree) {
        List<Field> fields = new ArrayList<>();
        for (Tree.Key key : tree.keys()) {
            typeOf(key)
                    .filter(type -> key.isParameter())
                    .ifPresent(type -> fields.add(new Field(
                            key.name(),
                            Shape.fixed(type),
                            key.json().text("note"),
                            false,
                            key.json().get("default"))));
        }
        return fields;
    }
}
