package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.Placement;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * A creature as it is drawn. Immutable, so that views can keep it.
 *
 * @param altitude metres above the ground, flying or riding
 * @param tilt how many metres it rises in a metre, along each axis
 * @param walked metres so far, which paces the walk animation
 * @param walking whether it took a step in the last tick
 * @param struckAt the tick of its last hit
 * @param hurtAt the tick at which it last lost health
 * @param animation the animation flags that are on, sorted
 * @param fallen how much of its death animation has played, from 0 to 1
 */
public record Body(
        int id,
        CreatureConfig creature,
        String label,
        double x,
        double y,
        double altitude,
        double facingX,
        double facingY,
        Point tilt,
        double width,
        double height,
        double health,
        double maxHealth,
        double walked,
        boolean walking,
        boolean sneaking,
        int struckAt,
        int hurtAt,
        List<String> animation,
        Map<GearSlot, ItemType> equipment,
        boolean burning,
        boolean alive,
        double fallen,
        double opacity,
        BodyStatus status) {
    static final Point UPRIGHT = new Point(0, 0);

    /** A placed creature, without running anything. A size that is computed is shown at its default. */
    public static Body atStart(Placement placement, Library library) {
        Inheritance inheritance = Inheritance.of(placement.creature(), library, new Problems());
        ToDoubleFunction<Measure> size =
                measure -> ((Shape.Value) MeasureFields.of(measure).shape())
                        .range()
                        .clamp(MeasureFields.of(measure)
                                .number(Json.Obj.EMPTY.with(
                                        MeasureFields.of(measure).name(),
                                        inheritance
                                                .field(MeasureFields.of(measure), "body")
                                                .value())));
        return new Body(
                placement.id(),
                CreatureConfig.of(inheritance),
                placement.label(),
                placement.at().x(),
                placement.at().y(),
                0,
                placement.facing().x(),
                placement.facing().y(),
                UPRIGHT,
                size.applyAsDouble(Measure.WIDTH),
                size.applyAsDouble(Measure.HEIGHT),
                1,
                1,
                0,
                false,
                false,
                Being.NEVER,
                Being.NEVER,
                List.of(),
                Map.of(),
                false,
                true,
                0,
                1,
                BodyStatus.NONE);
    }

    /** A creature's id as views know it. The preview picks small ids, so only one from a game's save can be another. */
    public static int idOf(long id) {
        return id <= Integer.MAX_VALUE ? (int) id : EntityIds.fold(id) & Integer.MAX_VALUE;
    }

    /** Its label, or else its creature's name and its id. */
    public String name() {
        return nameOf(label, creature.name(), id);
    }

    public static String nameOf(String label, String kind, int id) {
        return label.isEmpty() ? kind + " " + id : label;
    }
}
