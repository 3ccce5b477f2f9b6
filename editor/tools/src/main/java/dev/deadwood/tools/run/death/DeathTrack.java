package dev.deadwood.tools.run.death;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.DeathConfig;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.List;

/**
 * One row of a death's timeline. Times are seconds from the death.
 *
 * @param to where its bar ends; infinite for what lasts for ever, and {@code from} for what takes no time
 */
public record DeathTrack(Message title, Kind kind, double from, double to, List<Handle> handles) {
    /** What it stands for. */
    public enum Kind {
        ANIMATION,
        FADE,
        COLLISION,
        REMOVAL,
        SPAWN
    }

    /** An end of a bar that can be dragged. It sets the field at a place to its time less {@code origin}. */
    public record Handle(double time, Pointer at, double origin) {
        private static final double STEP = 20;

        /** The file with the handle at another time, to a twentieth of a second. */
        public Json.Obj moveTo(Json.Obj file, double seconds) {
            return at.set(file, Json.of(Math.rint(Math.max(0, seconds - origin) * STEP) / STEP));
        }
    }

    /** The tracks of a death config, for a creature whose death clip is {@code clip} long. What is after a suicide may be fewer. */
    public static List<DeathTrack> of(SourceFile file, Library library, double clip, boolean suicide) {
        DeathConfig config = DeathConfig.read(requireNonNull(file.source()));
        List<DeathTrack> tracks = new ArrayList<>();
        double removal = Math.max(0, config.duration(clip, suicide));
        boolean instant = suicide && config.instantRemovalOnSuicide();
        if (!config.enable()) {
            return tracks;
        }
        if (config.canPlayAnim() && !instant) {
            tracks.add(new DeathTrack(
                    say("Animation"),
                    Kind.ANIMATION,
                    0,
                    config.animation(clip),
                    config.animAsDuration() ? List.of() : handle(config.animLength(), DeathSchema.ANIM_LENGTH)));
        }
        if (config.canFadeOut() && !instant) {
            tracks.add(new DeathTrack(
                    say("Fade"),
                    Kind.FADE,
                    config.fadeOutDelay(),
                    Math.max(removal, config.fadeOutDelay()),
                    handle(config.fadeOutDelay(), DeathSchema.FADE_OUT_DELAY)));
        }
        if (config.disableCollisionWithAgent() && !instant) {
            double off = config.disableCollisionWithAgentDelay();
            tracks.add(new DeathTrack(
                    say("Collision off"),
                    Kind.COLLISION,
                    off,
                    Math.max(removal, off),
                    handle(off, DeathSchema.NO_AGENT_COLLISION_DELAY)));
        }
        tracks.add(new DeathTrack(
                say("Removal"),
                Kind.REMOVAL,
                0,
                removal,
                instant || config.lastsAsItsClip() ? List.of() : handle(removal, DeathSchema.DESPAWN_DELAY)));
        config.spawnsAfter(suicide).forEach(entry -> tracks.add(of(entry, removal)));
        return tracks;
    }

    private static DeathTrack of(DeathSpawn entry, double removal) {
        Pointer at = Pointer.of(entry.kind().list().name()).at(entry.index());
        List<Handle> handles = new ArrayList<>(List.of(new Handle(entry.delay(), at.at(DeathSchema.DELAY.name()), 0)));
        double end;
        if (entry.kind() == DeathSpawn.Kind.LOOT) {
            end = entry.delay();
        } else if (entry.lifeSpan() < 0) {
            end = Double.POSITIVE_INFINITY;
        } else {
            end = entry.delay() + entry.lifeSpan();
        }
        if (entry.kind() != DeathSpawn.Kind.LOOT && entry.lifeSpan() >= 0) {
            handles.add(new Handle(end, at.at("lifeSpan"), entry.delay()));
        }
        boolean bound =
                entry.attached() && entry.despawnWithParent() && (entry.delay() < removal || entry.delay() == 0);
        return new DeathTrack(
                say("{0}", entry.what()), Kind.SPAWN, entry.delay(), bound ? Math.min(end, removal) : end, handles);
    }

    private static List<Handle> handle(double time, Field field) {
        return List.of(new Handle(time, Pointer.of(field.name()), 0));
    }
}
