package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.ProgramLinker;

/**
 * A kind of projectile. {@link ProjectileSchema} says what each part means.
 *
 * @param effect empty for none
 * @param program has its reaction, if it has one
 */
public record ProjectileType(
        String name,

        double speed,
        double lifeSpan,
        double radius,
        int count,
        double spread,
        double lead,
        double homing,
        int pierce,
        String hits,
        double damage,
        double knockBack,
        String effect,
        double blastRadius,
        String figure,
        String colour,
        CompiledProgram<Object> program) {
    static ProjectileType of(Row row, ProgramLinker linker) {
        return new ProjectileType(
                row.name(),
                row.number(ProjectileSchema.SPEED),
                row.number(ProjectileSchema.LIFE_SPAN),
                row.number(ProjectileSchema.RADIUS),
                row.whole(ProjectileSchema.COUNT),
                row.number(ProjectileSchema.SPREAD),
                row.number(ProjectileSchema.LEAD),
                row.number(ProjectileSchema.HOMING),
                row.whole(ProjectileSchema.PIERCE),
                row.text(Faction.HITS),
                row.number(ProjectileSchema.DAMAGE),
                row.number(ProjectileSchema.KNOCK_BACK),
                row.text(ProjectileSchema.EFFECT),
                row.number(ProjectileSchema.BLAST_RADIUS),
                row.row(ProjectileSchema.LOOK).text(ProjectileSchema.FIGURE),
                row.row(ProjectileSchema.LOOK).text(ProjectileSchema.COLOUR),
                linker.link(row.program()));
    }
}
