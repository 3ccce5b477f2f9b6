package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import java.util.function.Function;

/**
 * A creature's senses, with their code. {@link SenseSchema} says what each part means.
 *
 * @param perceives whether it has sight or hearing. Without either it keeps no contacts
 * @param interval in microseconds
 */
public record CompiledSenses(
        boolean perceives,
        boolean hasFootsteps,
        Evaluator.Num sightRange,
        Evaluator.Num sightAngle,
        Evaluator.Num loseRange,
        Evaluator.Num darkRange,
        Evaluator.Num nearRange,
        Evaluator.Num hearingRange,
        double throughWalls,
        boolean feelsDamage,
        boolean hearsAllies,
        Evaluator.Num alertRange,
        Evaluator.Num noticeTime,
        Evaluator.Num forgetTime,
        int memory,
        long interval,
        Evaluator.Num footsteps) {
    static CompiledSenses of(Row row, Function<Op, Expression> code) {
        Op sight = row.op(SenseSchema.SIGHT_RANGE).orElseThrow();
        Function<Field, Evaluator.Num> number =
                field -> code.apply(row.op(field).orElse(sight)).number();
        return new CompiledSenses(
                isUsed(row, SenseSchema.SIGHT_RANGE) || isUsed(row, SenseSchema.HEARING_RANGE),
                isUsed(row, SenseSchema.FOOTSTEPS),
                number.apply(SenseSchema.SIGHT_RANGE),
                number.apply(SenseSchema.SIGHT_ANGLE),
                number.apply(SenseSchema.LOSE_RANGE),
                number.apply(SenseSchema.DARK_RANGE),
                number.apply(SenseSchema.NEAR_RANGE),
                number.apply(SenseSchema.HEARING_RANGE),
                row.number(SenseSchema.THROUGH_WALLS),
                row.flag(SenseSchema.FEELS_DAMAGE),
                row.flag(SenseSchema.HEARS_ALLIES),
                number.apply(SenseSchema.ALERT_RANGE),
                number.apply(SenseSchema.NOTICE_TIME),
                number.apply(SenseSchema.FORGET_TIME),
                row.whole(SenseSchema.MEMORY),
                Time.micros(row.number(SenseSchema.INTERVAL)),
                number.apply(SenseSchema.FOOTSTEPS));
    }

    private static boolean isUsed(Row row, Field range) {
        return !(row.op(range).orElseThrow().constant() instanceof Double metres && metres == 0);
    }
}
