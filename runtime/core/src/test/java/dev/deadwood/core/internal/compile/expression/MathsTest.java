package dev.deadwood.core.internal.compile.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.value.Point;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The functions that are built from arithmetic, against Java's own. */
class MathsTest {
    private final Random random = new Random(1);

    @Test
    void sinesAndCosinesAreWithinRoundingOfJavas() {
        for (int i = 0; i < 2000; i++) {
            double degrees = random.nextDouble(-800, 800);
            assertThat(value(Trigonometry.sin(Ops.number(degrees))))
                    .isCloseTo(Math.sin(Math.toRadians(degrees)), within(4e-15));
            assertThat(value(Trigonometry.cos(Ops.number(degrees))))
                    .isCloseTo(Math.cos(Math.toRadians(degrees)), within(4e-15));
        }
    }

    @Test
    void anAngleIsRightToTenDecimals() {
        for (int i = 0; i < 1000; i++) {
            double radians = Math.PI * Math.pow(random.nextDouble(), i % 2 == 0 ? 1 : 8);
            Op turned = Ops.constant(Type.POINT, new Point(7 * Math.cos(radians), 0, 7 * Math.sin(radians)));
            assertThat(value(Trigonometry.angle(Ops.constant(Type.POINT, new Point(0.1, 0)), turned)))
                    .isCloseTo(Math.toDegrees(radians), within(1e-10));
        }
    }

    @Test
    void aPowerIsRightToTwelveDigits() {
        for (int i = 0; i < 500; i++) {
            double base = Math.exp(random.nextDouble(-10, 10));
            double exponent = i % 3 == 0 ? random.nextInt(-40, 40) : random.nextDouble(-20, 20);
            assertThat(value(Power.of(Ops.number(base), Ops.number(exponent))) / Math.pow(base, exponent))
                    .isCloseTo(1, within(1e-12));
        }
    }

    private static double value(Op op) {
        return (Double) Expression.compute(op);
    }
}
