package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.ProgramLinker;
import java.util.List;
import java.util.Optional;

/**
 * A kind of status effect. {@link EffectSchema} says what each part means.
 *
 * @param interval in microseconds
 * @param program has its reactions
 */
public record StatusEffect(
        String name,
        double duration,
        String stacking,
        int maxStacks,
        List<String> immuneTags,
        boolean stuns,
        double speedFactor,
        List<Modifier> modifiers,
        long interval,
        double damage,
        double heal,
        String colour,
        CompiledProgram<Object> program) {
    static StatusEffect of(Row row, ProgramLinker linker) {
        return new StatusEffect(
                row.name(),
                row.number(EffectSchema.DURATION),
                row.text(EffectSchema.STACKING),
                row.whole(EffectSchema.MAX_STACKS),
                row.texts(EffectSchema.IMMUNE_TAGS),
                row.flag(EffectSchema.STUNS),
                row.number(EffectSchema.SPEED_FACTOR),
                row.rows(EffectSchema.MODIFIERS).stream()
                        .map(modifier -> Modifiers.of(modifier, modifier.number(Modifiers.AMOUNT)))
                        .collect(toList()),
                Time.micros(row.number(EffectSchema.INTERVAL)),
                row.number(EffectSchema.DAMAGE),
                row.number(EffectSchema.HEAL),
                row.text(EffectSchema.COLOUR),
                linker.link(row.program()));
    }

    /** The tag that makes a kind of creature immune, if it has one. */
    public Optional<String> immunityOf(CreatureConfig creature) {
        return immuneTags.stream().filter(creature.tags()::contains).findFirst();
    }
}
