package dev.deadwood.tools.model.reference;

import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the mentions in files by following their declared shapes, so a new field needs nothing added here. */
public final class Mentions {
    private static final Map<String, Shape.Text> FILES_BY_FUNCTION = Map.of(
            "hasEffect",
            Shape.Text.EFFECT_NAME,
            "effectStacks",
            Shape.Text.EFFECT_NAME,
            "flying",
            Shape.Text.PROJECTILE_NAME);

    private final SourceProject project;
    private final String path;
    private final Tree tree;
    private final String fileName;
    private final boolean isTree;
    private final List<Mention> found = new ArrayList<>();

    private Mentions(SourceProject project, SourceFile file) {
        this.project = project;
        this.path = file.path();
        this.tree = new Tree(file.json());
        this.fileName = file.name();
        this.isTree = file.kind().equals(FileFormat.TREE);
    }

    /** A file's mentions. Those within one text are in its order, and a member's name comes before its value. */
    public static List<Mention> in(SourceFile file, SourceProject project) {
        Mentions mentions = new Mentions(project, file);
        mentions.visit(file.json(), Pointer.TOP, file.kind().schema());
        return mentions.found;
    }

    public static List<Mention> of(Symbol symbol, SourceProject project) {
        return project.files().stream()
                .flatMap(file -> in(file, project).stream())
                .filter(mention -> mention.symbol().equals(symbol))
                .toList();
    }

    /** The mentions of a tree's own keys in it. */
    public static List<Mention> ofKeys(SourceFile tree, SourceProject project) {
        return in(tree, project).stream()
                .filter(mention -> mention.symbol().kind() == Symbol.Kind.KEY && mention.form() != Mention.Form.MEMBER)
                .toList();
    }

    /** Replaces each mention for which {@code texts} has a text. They must be in the order in which they were found. */
    public static Json.Obj replace(
            Json.Obj document, List<Mention> mentions, Function<Mention, @Nullable String> texts) {
        Json.Obj changed = document;
        for (int i = mentions.size() - 1; i >= 0; i--) {
            String text = texts.apply(mentions.get(i));
            changed = text == null ? changed : mentions.get(i).replace(changed, text);
        }
        return changed;
    }

    private void visit(@Nullable Json value, Pointer at, Shape shape) {
        if (value instanceof Json.Str text) {
            text(text.value(), at, shape);
        } else if (value instanceof Json.Arr array && shape instanceof Shape.ListOf list) {
            for (int i = 0; i < array.items().size(); i++) {
                visit(array.items().get(i), at.at(i), list.item());
            }
        } else if (value instanceof Json.Obj object && shape instanceof Shape.MapOf map) {
            object.members().forEach((key, member) -> visit(member, at.at(key), map.member()));
        } else if (value instanceof Json.Obj object && shape instanceof Shape.Group group) {
            fields(object, at, group);
        } else if (value instanceof Json.Obj object && shape instanceof Shape.Nested nested) {
            node(new TreeNode(object), at);
            fields(object, at, nested.fields().get());
        }
    }

    private void fields(Json.Obj object, Pointer at, Shape.Group group) {
        object.members()
                .forEach((key, member) -> group.field(key).ifPresent(field -> {
                    if (key.equals(CreatureSchema.PARAMETERS.name())) {
                        String brain = project.creature(
                                        object.get("creature") == null ? fileName : object.text("creature"))
                                .map(CreatureConfig::brain)
                                .orElse("");
                        object.object(key)
                                .members()
                                .keySet()
                                .forEach(name ->
                                        add(Symbol.key(brain, name), at.at(key).at(name), Mention.Form.MEMBER, 0, 0));
                    } else {
                        if (field.equals(CreatureSchema.ON_EVENT)) {
                            object.object(key)
                                    .members()
                                    .keySet()
                                    .forEach(event -> add(
                                            Symbol.of(Symbol.Kind.EVENT, event),
                                            at.at(key).at(event),
                                            Mention.Form.MEMBER,
                                            0,
                                            0));
                        }
                        visit(member, at.at(key), field.shape());
                    }
                }));
    }

    private void node(TreeNode node, Pointer at) {
        if (node.json().get("type") instanceof Json.Str) {
            whole(Symbol.Kind.NODE_TYPE, node.type(), at.at("type"));
        }
        NodeType type = project.library().vocabulary().nodes().get(node.type());
        Shape.Group declared = new Shape.Group(
                type == null ? List.of() : type.argumentsOf(new NodeContext(node, tree, project.library())));
        node.args().members().forEach((name, value) -> {
            Pointer argument = at.at("args").at(name);
            boolean passed = type != null && type.kind() == NodeKind.SUBTREE && !name.equals("tree");
            add(
                    passed
                            ? Symbol.key(node.args().text("tree"), name)
                            : new Symbol(Symbol.Kind.ARGUMENT, node.type(), name),
                    argument,
                    Mention.Form.MEMBER,
                    0,
                    0);
            Shape shape = declared.field(name)
                    .map(Field::shape)
                    .filter(known -> !(known instanceof Shape.Value plain) || plain.names() != null)
                    .orElse(Shape.computed(Type.ANY));
            visit(value, argument, shape);
        });
    }

    private void text(String text, Pointer at, Shape shape) {
        if (shape instanceof Shape.Output) {
            add(Symbol.key(fileName, text), at, Mention.Form.WRITTEN, 0, text.length());
        } else if ((shape instanceof Shape.Text sort && sort.isExpression())
                || (shape instanceof Shape.Value value && value.computed() && text.startsWith("="))) {
            expression(text, at);
        } else if (shape == Shape.Text.TYPE_NAME && text.startsWith("list<") && text.endsWith(">")) {
            add(
                    Symbol.of(Symbol.Kind.TYPE, text.substring(5, text.length() - 1)),
                    at,
                    Mention.Form.READ,
                    5,
                    text.length() - 1);
        } else if (shape == Shape.Text.EVENT_NAME || shape == Shape.Text.TYPE_NAME) {
            whole(shape == Shape.Text.TYPE_NAME ? Symbol.Kind.TYPE : Symbol.Kind.EVENT, text, at);
        } else {
            Shape.meaning(shape)
                    .filter(sort -> !sort.fileKind().isEmpty())
                    .ifPresent(sort -> add(Symbol.file(sort, text), at, Mention.Form.READ, 0, text.length()));
        }
    }

    /** The sort of file that a quoted text names because it is compared with a property, as in {@code it.creature == 'x'}. */
    private static Optional<Shape.Text> comparedWith(List<Token> tokens, int at) {
        if (at < 3
                || !tokens.get(at - 3).is(".")
                || !(tokens.get(at - 1).is("==") || tokens.get(at - 1).is("!="))) {
            return Optional.empty();
        }
        String property = tokens.get(at - 2).text();
        return Optional.ofNullable(namedBy(property));
    }

    /** The sort of file that a function's last argument names, given the tokens before that argument. */
    private static Optional<Shape.Text> passedTo(List<Token> before) {
        int depth = 0;
        for (int i = before.size() - 1; i > 0; i--) {
            depth += before.get(i).is(")") ? 1 : 0;
            if (before.get(i).is("(") && depth-- == 0) {
                return Optional.ofNullable(
                        FILES_BY_FUNCTION.get(before.get(i - 1).text()));
            }
        }
        return Optional.empty();
    }

    private void expression(String text, Pointer at) {
        List<Token> tokens = Lexer.tokens(text);
        for (int i = 0; i < tokens.size() - 1; i++) {
            Token token = tokens.get(i);
            boolean property = i > 0 && tokens.get(i - 1).is(".");
            if (isTree
                    && token.kind() == Token.Kind.NAME
                    && Lexer.isName(token.text())
                    && !property
                    && !tokens.get(i + 1).is("(")) {
                add(Symbol.key(fileName, token.text()), at, Mention.Form.READ, token.start(), token.end());
            } else if (token.kind() == Token.Kind.NAME
                    && property
                    && i > 1
                    && tokens.get(i - 2).text().equals("self")) {
                add(
                        Symbol.of(Symbol.Kind.OWN_PROPERTY, token.text()),
                        at,
                        Mention.Form.READ,
                        token.start(),
                        token.end());
            } else if (token.kind() == Token.Kind.TEXT
                    && i > 1
                    && tokens.get(i - 1).is("(")
                    && tokens.get(i - 2).text().equals("received")) {
                add(Symbol.of(Symbol.Kind.EVENT, token.text()), at, Mention.Form.QUOTED, token.start(), token.end());
            } else if (token.kind() == Token.Kind.TEXT) {
                List<Token> before = tokens.subList(0, tokens.get(i + 1).is(")") ? i : 0);
                comparedWith(tokens, i)
                        .or(() -> passedTo(before))
                        .ifPresent(sort -> add(
                                Symbol.file(sort, token.text()), at, Mention.Form.QUOTED, token.start(), token.end()));
            }
        }
    }

    private void whole(Symbol.Kind kind, String name, Pointer at) {
        add(Symbol.of(kind, name), at, Mention.Form.READ, 0, name.length());
    }

    private void add(Symbol symbol, Pointer at, Mention.Form form, int start, int end) {
        found.add(new Mention(symbol, path, at, form, start, end));
    }

    private static Shape.@Nullable Text namedBy(String property) {
        if (property.equals("creature")) {
            return Shape.Text.CREATURE_NAME;
        }
        return ItemSchema.SLOT_TYPE.values().contains(property) ? Shape.Text.ITEM_NAME : null;
    }
}
