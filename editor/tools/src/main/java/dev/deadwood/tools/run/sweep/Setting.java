package dev.deadwood.tools.run.sweep;

import dev.deadwood.core.internal.project.SourceProject;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/** A number with the value that it is given. */
public record Setting(Tunable what, BigDecimal value) {
    public static SourceProject applyAll(List<Setting> settings, SourceProject project) {
        SourceProject changed = project;
        for (Setting setting : settings) {
            changed = setting.what.set(changed, setting.value);
        }
        return changed;
    }

    public static String describe(List<Setting> settings) {
        return settings.stream().map(Setting::toString).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return what.name() + " = " + value.toPlainString();
    }
}
