package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.DefaultValues;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.reference.StandInRenames;
import dev.deadwood.tools.model.reference.Symbol;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a form's field, with whatever else must change along with it. */
public final class FormEdits {
    private static final Map<String, Symbol.Kind> DECLARED = Map.of(
            "nodes",
            Symbol.Kind.NODE_TYPE,
            "events",
            Symbol.Kind.EVENT,
            "enums",
            Symbol.Kind.TYPE,
            "types",
            Symbol.Kind.TYPE);

    private FormEdits() {}

    /** Sets a field or, given null, resets it to its default. */
    public static SourceProject set(SourceProject project, String path, FormRow.Value row, @Nullable Json value) {
        SourceFile file = project.file(path).orElseThrow();
        Pointer at = row.at();
        SourceProject changed = project;
        if (file.kind().equals(FileFormat.NODES) && at.last().equals("name")) {
            changed = renameDeclared(project, file, at, value instanceof Json.Str name ? name.value() : "");
        }
        if (List.of(TreeSchema.TRANSITION_WHEN, TreeSchema.EVENT).contains(row.field()) && value != null) {
            changed = Documents.change(
                    changed, path, json -> at.parent().update(json, StateMachineEdits::withoutStarter));
        }
        changed = Documents.change(changed, path, json -> at.set(json, value));
        if (row.field().equals(CreatureSchema.EXTENDS) && value != null && at.get(file.json()) == null) {
            return NewFiles.withoutStartingValues(changed, path);
        }
        if (row.field().shape() instanceof Shape.Output output && value instanceof Json.Str key) {
            return settleOutput(changed, path, at, key.value(), output.type());
        }
        if (row.field().shape() == Shape.Text.VARIABLE_NAME
                && value instanceof Json.Str name
                && at.parent().last().equals("args")) {
            Type type =
                    project.library().vocabulary().projectNames().variables().getOrDefault(name.value(), Type.ANY);
            return Documents.change(
                    changed, path, json -> dropIfUnfit(json, at.parent().at("value"), type, startOf(type)));
        }
        if (row.field().shape() == Shape.Text.TYPE_NAME && value instanceof Json.Str name) {
            Type type =
                    project.library().vocabulary().types().find(name.value()).orElse(Type.ANY);
            return Documents.change(
                    changed, path, json -> dropIfUnfit(json, at.parent().at("default"), type, null));
        }
        return changed;
    }

    /** Adds a row's item: to its list, or to its object under {@code name}. */
    public static SourceProject add(SourceProject project, String path, FormRow.Add row, String name) {
        return Documents.change(project, path, json -> {
            /* A rule names one creature or lists several, so the one becomes the first of the list. */
            Json only = json.get(SpawnSchema.CREATURE.name());
            if (only != null
                    && row.at().equals(Pointer.of(SpawnSchema.CREATURES.name()))
                    && path.endsWith(FileFormat.SPAWN.suffix())) {
                return row.at()
                        .append(
                                json.without(SpawnSchema.CREATURE.name()),
                                Json.Obj.EMPTY.with(SpawnSchema.CREATURE.name(), only));
            }
            if (!row.named()) {
                return row.at().append(json, row.item());
            }
            if (!Lexer.isName(name)) {
                throw new EditRefusedException(
                        say("`{0}` cannot be a key's name. Use letters, digits and _, with no spaces.", name));
            }
            if (row.at().at(name).get(json) != null) {
                throw new EditRefusedException(say("The name `{0}` is taken.", name));
            }
            return row.at().at(name).set(json, row.item());
        });
    }

    /** Declares a key that is named for the first time, and gives a set node's value that key's type. */
    private static SourceProject settleOutput(
            SourceProject project, String path, Pointer at, String key, Type written) {
        SourceFile file = project.file(path).orElseThrow();
        SourceProject declared = project;
        Map<String, Type> variables =
                project.library().vocabulary().projectNames().variables();
        if (new Tree(file.json()).key(key).isEmpty() && !variables.containsKey(key)) {
            Renames.checkKeyName(project, file, key);
            Type type = written == Type.ANY
                    ? Values.typeOf(at.parent().at("value").get(file.json()))
                            .filter(Type.BOOL::equals)
                            .orElse(Type.NUMBER)
                    : written;
            declared = Documents.change(
                    project,
                    path,
                    json -> Pointer.of("blackboard", key).set(json, Json.Obj.EMPTY.with("type", type.toString())));
        }
        Library library = declared.library();
        return Documents.change(declared, path, json -> {
            Type type = new Tree(json).key(key).flatMap(library::typeOf).orElse(variables.getOrDefault(key, Type.ANY));

            return SetKey.TYPE.matches(new TreeNode(at.parent().parent().object(json)))
                    ? dropIfUnfit(json, at.parent().at("value"), type, startOf(type))
                    : json;
        });
    }

    private static @Nullable Json startOf(Type type) {
        return Type.isRunTimeOnly(type) ? Json.of("=none") : DefaultValues.literal(Shape.fixed(type));
    }

    private static Json.Obj dropIfUnfit(Json.Obj json, Pointer at, Type type, @Nullable Json instead) {
        Json value = at.get(json);
        return value != null
                        && (Literals.expression(value).isPresent()
                                || Values.read(value, type).isPresent())
                ? json
                : at.set(json, instead);
    }

    private static SourceProject renameDeclared(SourceProject project, SourceFile file, Pointer at, String to) {
        Json.Obj json = file.json();
        String from = at.parent().object(json).text("name");
        String list = at.parent().parent().last();
        Vocabulary vocabulary = project.library().vocabulary();
        boolean taken = at.parent().parent().list(json).stream()
                .anyMatch(other ->
                        other instanceof Json.Obj object && object.text("name").equals(to));
        if (to.isBlank()) {
            throw new EditRefusedException(say("The name is empty."));
        }
        if (!from.equals(to)
                && (taken
                        || (list.equals("nodes")
                                && vocabulary.nodes().containsKey(to)
                                && !Mentions.of(Symbol.of(Symbol.Kind.NODE_TYPE, to), project)
                                        .isEmpty()))) {
            throw new EditRefusedException(say("The name `{0}` is taken.", to));
        }
        if (list.equals("args") && at.steps().get(0).equals("nodes")) {
            Pointer node = at.parent().parent().parent();
            String type = node.object(json).text("name");
            SourceProject renamed = Renames.mentions(
                    StandInRenames.nodeArgument(project, type, from, to),
                    new Symbol(Symbol.Kind.ARGUMENT, type, from),
                    to);
            String title = node.object(json).text("title");
            return title.isEmpty()
                    ? renamed
                    : Documents.change(
                            renamed,
                            file.path(),
                            old -> node.at("title").set(old, Json.of(title.replace("{" + from + "}", "{" + to + "}"))));
        }
        Pointer standIn = at.parent().parent().parent().at("standIn");
        if (list.equals("args") && standIn.get(json) instanceof Json.Str expression) {
            Json renamed = Json.of(StandInRenames.functionArgument(expression.value(), from, to));
            return Documents.change(project, file.path(), old -> standIn.set(old, renamed));
        }
        Symbol.Kind kind = DECLARED.get(list);
        return kind == null ? project : Renames.mentions(project, Symbol.of(kind, from), to);
    }
}
