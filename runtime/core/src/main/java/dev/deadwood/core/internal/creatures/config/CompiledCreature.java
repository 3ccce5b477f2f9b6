package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.InstantTree;
import dev.deadwood.core.internal.run.ProgramLinker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature with its code. One program holds its variables, its brain, its reactions and its onSpawn trees. */
public final class CompiledCreature {
    private final CreatureConfig creature;
    private final DeathConfig death;
    private final Map<String, Slot> variables = new TreeMap<>();
    private final Map<String, Expression> starts = new TreeMap<>();
    private final double usualWidth;
    private final @Nullable Slot[] byIndex;
    private final @Nullable Slot[] publishedByIndex;
    private final StatsCalculator statsCalculator;
    private final CompiledSenses senses;
    private final List<String> sharedVariables = new ArrayList<>();
    private final List<SavedKey> saved;
    private final CompiledProgram<Object> program;
    private final Map<Trigger, InstantTree> reactions = new TreeMap<>();

    CompiledCreature(Row row, DeathConfig death, ContentData content, ProgramLinker linker) {
        this.death = death;
        creature = CreatureConfig.of(row);
        program = linker.link(row.program());
        usualWidth = row.number(CreatureSchema.USUAL_WIDTH);
        Function<Op, Expression> code = linker.expressionsOf(row.program());
        for (Row variable : row.rows(CreatureSchema.VARIABLES)) {
            variables.put(variable.name(), program.key(ProgramData.variablePath(variable.name())));
            variable.op(CreatureSchema.START).ifPresent(start -> starts.put(variable.name(), code.apply(start)));
            if (variable.flag(CreatureSchema.SHARED)) {
                sharedVariables.add(variable.name());
            }
        }
        senses = CompiledSenses.of(row.row(CreatureSchema.SENSES), code);
        byIndex = content.variables().keySet().stream().map(variables::get).toArray(Slot[]::new);
        publishedByIndex = Stream.of(byIndex)
                .map(slot -> slot == null ? null : program.variables().slotOf(slot))
                .toArray(Slot[]::new);
        statsCalculator = new StatsCalculator(row, content.attributes(), code, linker::isBound);
        saved = row.rows(CreatureSchema.SAVED).stream()
                .map(key -> SavedKey.of(key, variables, code))
                .collect(toList());
        creature.reactions()
                .keySet()
                .forEach(trigger -> reactions.put(trigger, requireNonNull(program.instantTree(trigger.path()))));
    }

    /** The name, as {@link ProgramData#instantTreePath} takes it, of the onSpawn tree of a rule. */
    public static String onSpawnName(String rule) {
        return "onSpawn " + rule;
    }

    /** The name, as {@link ProgramData#instantTreePath} takes it, of the reaction to an event. */
    static String onEventName(String event) {
        return "onEvent " + event;
    }

    public @Nullable InstantTree onEvent(String event) {
        return creature.eventReactions().containsKey(event)
                ? program.instantTree(ProgramData.instantTreePath(onEventName(event)))
                : null;
    }

    public CompiledSenses senses() {
        return senses;
    }

    /** The names of the variables that it shares with its squad, sorted. */
    public List<String> sharedVariables() {
        return Collections.unmodifiableList(sharedVariables);
    }

    public CreatureConfig creature() {
        return creature;
    }

    public DeathConfig death() {
        return death;
    }

    public CompiledProgram<Object> program() {
        return program;
    }

    public StatsCalculator statsCalculator() {
        return statsCalculator;
    }

    /** The room that one needs to spawn: its width or, if that is computed for each, the default. */
    public double usualWidth() {
        return usualWidth;
    }

    public List<SavedKey> saved() {
        return saved;
    }

    /** Its variables, sorted by name. */
    public Map<String, Slot> variables() {
        return Collections.unmodifiableMap(variables);
    }

    /** The variables whose first value is computed for each creature. */
    public Map<String, Expression> starts() {
        return Collections.unmodifiableMap(starts);
    }

    /** One of the project's variables, by its index among them; null if this creature lacks it. */
    public @Nullable Slot variable(int index) {
        return byIndex[index];
    }

    /** As {@link #variable}, in the copy that other creatures read. */
    public @Nullable Slot publishedVariable(int index) {
        return publishedByIndex[index];
    }

    public @Nullable InstantTree reaction(Trigger trigger) {
        return reactions.get(trigger);
    }

    public @Nullable InstantTree onSpawn(String rule) {
        return program.instantTree(ProgramData.instantTreePath(onSpawnName(rule)));
    }
}
