package dev.deadwood.tools.analysis.names;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.creatures.config.Faction;
import dev.deadwood.core.internal.creatures.system.SafetyLimit;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Strike;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** The names that a project's files introduce, by kind. */
public final class KnownNames implements NameLookup {
    /** The causes of damage and death that the engine gives. */
    private static final List<String> CAUSES = List.of("attack", "damage", "fire", "suicide", "age", "weakness");

    /** Each scenario of a project asks for the same names. */
    private static final Map<SourceProject, KnownNames> CACHE = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<NameKind, Set<String>> names = new EnumMap<>(NameKind.class);
    /** The kinds that a tree takes from a key or a constant, so that any text that the project stores may be one. */
    private final Set<NameKind> stored = EnumSet.noneOf(NameKind.class);
    /** For each kind, the literal parts of names that trees make by joining text. Any text with such a part may be one. */
    private final Map<NameKind, Set<String>> joinedParts = new EnumMap<>(NameKind.class);

    private final Set<Source> libraryTrees = new HashSet<>();
    private final Set<String> storedTexts = new HashSet<>();

    private KnownNames(SourceProject project) {
        Library library = project.library();
        known(NameKind.CREATURE).addAll(library.names(Shape.Text.CREATURE_NAME));
        known(NameKind.ITEM).addAll(library.names(Shape.Text.ITEM_NAME));
        known(NameKind.SPAWN_RULE).addAll(library.names(Shape.Text.SPAWN_NAME));
        known(NameKind.ATTRIBUTE).addAll(library.names(Shape.Text.ATTRIBUTE_NAME));
        known(NameKind.EVENT).addAll(library.names(Shape.Text.EVENT_NAME));
        known(NameKind.PROJECTILE).addAll(library.names(Shape.Text.PROJECTILE_NAME));
        known(NameKind.EFFECT).addAll(library.names(Shape.Text.EFFECT_NAME));
        known(NameKind.FACTION).addAll(List.of(Faction.PLAYERS, Faction.MONSTERS));
        Stream.of(CAUSES, known(NameKind.PROJECTILE), known(NameKind.EFFECT))
                .toList()
                .forEach(known(NameKind.CAUSE)::addAll);
        Stream.of(SafetyLimit.values()).forEach(cap -> known(NameKind.LIMIT).add(cap.name()));
        known(NameKind.SENSE).addAll(List.of("sight", "hearing", "damage", "ally"));
        Stream.of(Strike.Form.values()).forEach(form -> known(NameKind.SHAPE).add(form.toString()));
        project.files().forEach(this::addFile);
    }

    public static KnownNames of(SourceProject project) {
        return CACHE.computeIfAbsent(project, KnownNames::new);
    }

    @Override
    public boolean has(String name, Collection<NameKind> kinds) {
        return kinds.stream()
                .anyMatch(kind -> names(kind).contains(name)
                        || joinedParts.getOrDefault(kind, Set.of()).stream().anyMatch(name::contains)
                        || (stored.contains(kind) && storedTexts.contains(name)));
    }

    @Override
    public Set<String> names(NameKind kind) {
        return Collections.unmodifiableSet(names.getOrDefault(kind, Set.of()));
    }

    private void addFile(SourceFile file) {
        Json.Obj json = file.json();
        switch (file.kind().name()) {
            case "settings" -> store(json);
            case "creature" -> addCreature(file.name(), json);
            case "item" -> {
                known(NameKind.ITEM_TAG).addAll(json.texts("tags"));
                addKeys(NameKind.MODIFIER, json.object("modifiers"));
            }
            case "effect" -> addKeys(NameKind.MODIFIER, json.object("modifiers"));
            case "death" -> {
                addField(NameKind.ASSET, json.objects("spawnActor"), "what");
                addField(NameKind.ASSET, json.objects("spawnFx"), "asset");
                addField(NameKind.ASSET, json.objects("playSound"), "asset");
            }
            case "tree" -> {
                store(json.object("blackboard"));
                new Tree(json).nodes().forEach(this::addNode);
            }
            case "world" -> addWorld(json);
            case "scenario" -> {
                addWorld(json.object("setup"));
                addField(NameKind.LABEL, json.objects("inputs"), "label");
            }
            default -> {}
        }
    }

    private void addCreature(String name, Json.Obj json) {
        known(NameKind.CREATURE_ID).add(json.text("id").isEmpty() ? name : json.text("id"));
        known(NameKind.TAG).addAll(json.texts("tags"));
        known(NameKind.FACTION).add(json.text("faction"));
        addKeys(NameKind.MODIFIER, json.object("modifiers"));
        Json.Obj saved = json.object("saved");
        addKeys(NameKind.SAVED_KEY, saved);
        saved.members()
                .keySet()
                .forEach(key ->
                        known(NameKind.SAVED_KEY).addAll(saved.object(key).texts("alsoRead")));
        Json.Obj sounds = json.object("sounds");
        sounds.members().keySet().forEach(sound -> known(NameKind.ASSET).add(sounds.text(sound)));
        store(json.object("variables"));
        store(json.object("parameters"));
    }

    private void addWorld(Json.Obj json) {
        addField(NameKind.PLACE_TAG, json.objects("places"), "tag");
        addField(NameKind.LABEL, json.objects("creatures"), "label");
        store(json.object("constants"));
        for (Json.Obj placement : json.objects("creatures")) {
            addKeys(NameKind.MODIFIER, placement.object("modifiers"));
            store(placement.object("variables"));
            store(placement.object("parameters"));
        }
    }

    private void addNode(TreeNode node) {
        known(NameKind.NODE).addAll(List.of(node.id(), node.label()));
        if (State.TYPE.matches(node)) {
            known(NameKind.STATE).add(node.label().isBlank() ? node.id() : node.label());
        }
        Subtree.treeOf(node)
                .flatMap(BuiltInTrees::find)
                .filter(libraryTrees::add)
                .ifPresent(tree -> new Tree(tree.json()).nodes().forEach(this::addNode));
        Vocabularies.BUILT_IN.node(node.type()).ifPresent(type -> {
            type.editorInfo().namesIntroduced().forEach((argument, kind) -> addArgument(kind, node, argument));
            if (type.has(NodeTrait.STORES_ARGUMENTS)) {
                store(node.args());
            }
        });
    }

    private void addArgument(NameKind kind, TreeNode node, String argument) {
        Optional<String> source = Literals.expression(node.args().get(argument));
        if (source.isEmpty()) {
            Json value = node.args().get(argument);
            if (value != null) {
                known(kind).add(value instanceof Json.Str text ? text.value() : value.toString());
            }
            return;
        }
        List<Token> tokens = Lexer.tokens(source.get());
        List<String> literals = tokens.stream()
                .filter(token -> token.kind() == Token.Kind.TEXT)
                .map(Token::text)
                .toList();
        boolean readsNames = tokens.stream().anyMatch(token -> token.kind() == Token.Kind.NAME);
        known(kind).addAll(literals);
        if (readsNames) {
            stored.add(kind);
        }
        /* A log message may also be a number or a point, written as text. */
        if (tokens.stream().anyMatch(token -> token.is("+")) || (kind == NameKind.LOG_MESSAGE && readsNames)) {
            joinedParts
                    .computeIfAbsent(kind, none -> new HashSet<>())
                    .addAll(literals.isEmpty() ? List.of("") : literals);
        }
    }

    /** Notes every text in a value, and in any expression there. */
    private void store(Json value) {
        if (value instanceof Json.Obj object) {
            object.members().values().forEach(this::store);
        } else if (value instanceof Json.Arr array) {
            array.items().forEach(this::store);
        } else if (value instanceof Json.Str text) {
            storedTexts.add(text.value());
            Lexer.tokens(text.value()).stream()
                    .filter(token -> token.kind() == Token.Kind.TEXT)
                    .forEach(token -> storedTexts.add(token.text()));
        }
    }

    private void addKeys(NameKind kind, Json.Obj map) {
        known(kind).addAll(map.members().keySet());
    }

    private void addField(NameKind kind, List<Json.Obj> items, String field) {
        items.forEach(item -> known(kind).add(item.text(field)));
    }

    private Set<String> known(NameKind kind) {
        return names.computeIfAbsent(kind, none -> new HashSet<>());
    }
}
