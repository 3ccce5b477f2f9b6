package dev.deadwood.core.internal.creatures.config;

import static java.util.Objects.requireNonNull;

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
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Compiles a project's trees and configs, whose shapes have been checked. If an error is reported, the result must not be run. */
public final class ContentCompiler {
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
        deaths.addAll(each(Shape.Text.DEATH_NAME, (name, file) -> DeathConfig.compile(file, library)));
        List<Row> creatures = each(Shape.Text.CREATURE_NAME, (name, file) -> new CreatureCompiler(name, this).row());
        List<Row> items = each(Shape.Text.ITEM_NAME, (name, file) -> ItemSchema.compile(file, library));
        List<Row> effects =
                each(Shape.Text.EFFECT_NAME, (name, file) -> EffectSchema.compile(file, library, builder(file)));
        return new ContentData(
                tickRate,
                ContentFingerprint.of(List.of(creatures, items, effects)),
                library.vocabulary().projectNames().attributes(),
                library.vocabulary().projectNames().variables(),
                library.vocabulary().eventTypes(),
                creatures,
                deaths,
                items,
                each(Shape.Text.LOOT_NAME, (name, file) -> LootTable.compile(file, library, builder(file))),
                each(Shape.Text.SPAWN_NAME, (name, file) -> SpawnRule.compile(file, library, builder(file))),
                each(
                        Shape.Text.PROJECTILE_NAME,
                        (name, file) -> ProjectileSchema.compile(file, library, builder(file))),
                effects);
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

    private List<Row> each(Shape.Text kind, BiFunction<String, Cursor, Row> compiler) {
        List<Row> rows = new ArrayList<>();
        library.shelf(kind)
                .sources()
                .forEach((name, source) ->
                        rows.add(compiler.apply(name, source.root(problems)).with(RowType.NAME, name)));
        return rows;
    }
}
