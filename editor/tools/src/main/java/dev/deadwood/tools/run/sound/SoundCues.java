package dev.deadwood.tools.run.sound;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.model.asset.Sound;
import dev.deadwood.tools.run.debug.DebugFrame;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses which sounds to play as the preview goes from one moment to the next. */
public final class SoundCues {
    /** The most sounds that start together. */
    public static final int MOST_AT_ONCE = 4;

    /** A sound to start. A volume of 1 is the file's own. */
    public record Cue(Sound sound, double volume) {}

    private SoundCues() {}

    /**
     * The sounds that were made between two moments, each once and the loudest first. There are none unless both moments are at the
     * head of the run, so seeking, replaying and restarting are silent.
     */
    public static List<Cue> between(DebugFrame before, DebugFrame now, Map<String, Sound> sounds) {
        if (sounds.isEmpty() || !isAtHead(before) || !isAtHead(now) || now.ticks() < before.ticks()) {
            return List.of();
        }
        Set<LifeEvent> heard = new HashSet<>(before.log());
        Map<Sound, Double> loudest = new LinkedHashMap<>();
        for (LifeEvent event : now.log()) {
            // What is done by hand is logged under the tick before.
            if (event.kind() == LifeEvent.Kind.SOUND
                    && event.tick() >= before.ticks() - 1
                    && event.facts() instanceof LifeEvent.NewProp made
                    && sounds.containsKey(made.what())
                    && !heard.contains(event)) {
                loudest.merge(sounds.get(made.what()), made.amount(), Math::max);
            }
        }
        return loudest.entrySet().stream()
                .map(each -> new Cue(each.getKey(), each.getValue()))
                .sorted(Comparator.comparingDouble(Cue::volume).reversed())
                .limit(MOST_AT_ONCE)
                .toList();
    }

    private static boolean isAtHead(DebugFrame frame) {
        return frame.scene() != null && frame.ticks() == frame.timeline().head();
    }
}
