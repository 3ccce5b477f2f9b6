package dev.deadwood.world.plan;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import java.util.Optional;

/** How often a world ticks, which turns ticks into seconds and back. */
public record TickRate(int perSecond) {
    /** That of a project which names none. */
    public static final TickRate DEFAULT = new TickRate((int) FileFormat.TICK_RATE.number(Json.Obj.EMPTY));

    public static TickRate of(SourceProject project) {
        return new TickRate(project.tickRate());
    }

    /** How long so many ticks take. */
    public double seconds(double ticks) {
        return ticks / perSecond;
    }

    /** The whole number of ticks that comes nearest to this time. */
    public int ticks(double seconds) {
        return (int) Math.min(Integer.MAX_VALUE, Math.round(seconds * perSecond));
    }

    /** The project with this rate in place of its own. Settings that cannot be read are left as they are, to be reported. */
    public SourceProject applyTo(SourceProject project) {
        String path = FileFormat.SETTINGS.suffix();
        Optional<SourceFile> settings = project.file(path);
        if (project.tickRate() == perSecond
                || (settings.isPresent() && settings.get().source() == null)) {
            return project;
        }
        Json.Obj json = settings.map(SourceFile::json).orElse(Json.Obj.EMPTY);
        return project.with(
                SourceFile.of(path, FileFormat.SETTINGS, json.with(FileFormat.TICK_RATE.name(), perSecond)));
    }
}
