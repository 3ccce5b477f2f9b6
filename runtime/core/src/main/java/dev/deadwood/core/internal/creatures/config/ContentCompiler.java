package dev.deadwood.core.internal.creatures.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compiles a project's trees and configs, whose shapes have been checked. If an error is reported, the result must not be run. */
public final class ContentCompiler {
    /** The kinds of file, other than creatures and trees, that it compiles. */
    public static final List<Shape.Text> CONFIGS = List.of(
            Shape.Text.DEATH_NAME,
            Shape.Text.ITEM_NAME,
            Shape.Text.EFFECT_NAME,
            Shape.Text.LOOT_NAME,
            Shape.Text.SPAWN_NAME,
            Shape.Text.PROJECTILE_NAME);

    final Library library;
    final Problems problems;

    private final ExpressionObserver observer;

    /** A brain is compiled once however many creatures have it, and so is each set of instant trees that goes with it. */
    private final Map<String, ProgramBuilder> brains = new HashMap<>();

    private final Map<List<Object>, ProgramBuilder> withInstantTrees = new HashMap<>();

    public ContentCompiler(Library library, ExpressionObserver observer, Problems problems) {
        this.library = library;
        this.observer = observer;
        this.problems = problems;
    }

    public ContentData content(int tickRate) {
        List<Row> deaths = new ArrayList<>(List.of(DeathConfig.DEFAULT_ROW));
        deaths.addAll(each(Shape.Text.DEATH_NAME));
        List<Row> creatures = new ArrayList<>();
        rulesByCreature(library).forEach((name, rules) -> creatures.add(creature(name, rules)));
        List<Row> items = each(Shape.Text.ITEM_NAME);
        List<Row> effects = each(Shape.Text.EFFECT_NAME);
        return new ContentData(
                tickRate,
                ContentFingerprint.of(List.of(creatures, items, effects)),
                library.vocabulary().projectNames().attributes(),
                library.vocabulary().projectNames().variables(),
                library.vocabulary().eventTypes(),
                creatures,
                deaths,
                items,
                each(Shape.Text.LOOT_NAME),
                each(Shape.Text.SPAWN_NAME),
                each(Shape.Text.PROJECTILE_NAME),
                effects);
    }

    /** Every creature, with the names of the rules that spawn it. */
    public static SortedMap<String, Set<String>> rulesByCreature(Library library) {
        SortedMap<String, Set<String>> rules = new TreeMap<>();
        library.names(Shape.Text.CREATURE_NAME).forEach(creature -> rules.put(creature, new TreeSet<>()));
        library.shelf(Shape.Text.SPAWN_NAME).sources().forEach((rule, source) -> {
            for (String creature : SpawnSchema.creaturesOf(source.json())) {
                rules.getOrDefault(creature, new HashSet<>()).add(rule);
            }
        });
        return rules;
    }

    /** A creature, which {@code rules} spawn. */
    public Row creature(String name, Set<String> rules) {
        return new CreatureCompiler(name, rules, this).row().with(RowType.NAME, name);
    }

    /** A file of one of the {@link #CONFIGS}. */
    public Row config(Shape.Text kind, String name) {
        Cursor file = requireNonNull(library.shelf(kind).sources().get(name)).root(problems);
        Row row = switch (kind) {
            case DEATH_NAME -> DeathConfig.compile(file, library);
            case ITEM_NAME -> ItemSchema.compile(file, library);
            case EFFECT_NAME -> EffectSchema.compile(file, library, builder(file));
            case LOOT_NAME -> LootTable.compile(file, library, builder(file));
            case SPAWN_NAME -> SpawnRule.compile(file, library, builder(file));
            case PROJECTILE_NAME -> ProjectileSchema.compile(file, library, builder(file));
            default -> throw new IllegalArgumentException(kind + " is not a config");
        };
        return row.with(RowType.NAME, name);
    }

    /** A tree of the library on its own. If {@link #content} has compiled it as a brain, it is that very program. */
    public ProgramData tree(String name) {
        ProgramBuilder brain = brains.get(name);
        return (brain != null ? brain : compileTree(name)).finish();
    }

    /**
     * The program that a creature's own extends.
     *
     * @param instantTrees the name of each one's tree
     */
    ProgramBuilder treesOf(Cursor creature, @Nullable String brain, SortedMap<String, String> instantTrees) {
        ProgramBuilder base = brain == null
                ? brains.computeIfAbsent("", none -> ProgramBuilder.ofNoTree(creature, library, observer, problems))
                : brains.computeIfAbsent(brain, this::compileTree);
        if (instantTrees.isEmpty()) {
            return base;
        }
        return withInstantTrees.computeIfAbsent(List.of(base, instantTrees), same -> {
            ProgramBuilder both = base.extend(creature);
            instantTrees.forEach((name, tree) ->
                    both.instantTree(name, requireNonNull(library.trees().get(tree))));
            return both;
        });
    }

    private ProgramBuilder compileTree(String name) {
        return ProgramBuilder.ofTree(name, requireNonNull(library.trees().get(name)), library, observer, problems);
    }

    private ProgramBuilder builder(Cursor file) {
        return new ProgramBuilder(file, library, observer, problems);
    }

    private List<Row> each(Shape.Text kind) {
        return library.names(kind).stream().map(name -> config(kind, name)).collect(toList());
    }
}
