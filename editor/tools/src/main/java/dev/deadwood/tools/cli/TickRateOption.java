package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.world.plan.TickRate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --tick-rate}, which the commands that run worlds share. */
final class TickRateOption {
    @Option(
            names = "--tick-rate",
            paramLabel = "HZ",
            converter = Reader.class,
            description = "Ticks a second. Default: tickRate in deadwood.json, or 20.")
    private @Nullable TickRate rate;

    /** The project at the rate that was asked for, if one was. */
    SourceProject applyTo(SourceProject project) {
        return rate == null ? project : rate.applyTo(project);
    }

    /** Takes the same values as the setting. */
    static final class Reader implements ITypeConverter<TickRate> {
        @Override
        public TickRate convert(String text) {
            Range allowed = ((Shape.Value) FileFormat.TICK_RATE.shape()).range();
            int perSecond = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : -1;
            if (perSecond < allowed.min() || perSecond > allowed.max()) {
                throw new TypeConversionException("'" + text + "' is not a whole number from "
                        + Values.text(allowed.min()) + " to " + Values.text(allowed.max()));
            }
            return new TickRate(perSecond);
        }
    }
}
