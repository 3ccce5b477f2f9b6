package dev.deadwood.core.declaration;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.Source;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.value.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a tree is compiled against: the vocabulary and the other trees.
 *
 * @param broken the problems of trees whose files cannot be read, by name
 */
public record Library(Vocabulary vocabulary, Map<String, Source> trees, Map<String, List<Problem>> broken) {
    public Optional<Tree> tree(String name) {
        return Optional.ofNullable(trees.get(name)).map(source -> new Tree(source.json()));
    }

    public Optional<Type> typeOf(Tree.Key key) {
        return vocabulary.types().find(key.typeName());
    }

    /** The tree named at the cursor. If there is none, that is reported. */
    public Optional<Source> findTree(Cursor name) {
        Source source = trees.get(name.text());
        if (source == null && broken.containsKey(name.text())) {
            name.error(
                    say("The tree `{0}` cannot be read.", name.text()),
                    say("Mend {0} first.", broken.get(name.text()).get(0).place()));
        } else if (source == null && name.value() instanceof Json.Str) {
            name.error(
                    say("There is no tree named `{0}`.", name.text()),
                    Hints.didYouMean(name.text(), trees.keySet())
                            .orElse(say("Create {0}.tree.json, or name another tree.", name.text())));
        }
        return Optional.ofNullable(source);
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
