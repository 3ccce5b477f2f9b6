package dev.deadwood.tools.model.asset;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The picture of a creature, an item or an effect, with its animations.
 *
 * @param path the picture's, in the project
 * @param figure the visible part of its first idle frame, by which every frame is sized and stood on the ground
 * @param faces right, left or front
 * @param animations by name. There is always one named idle, which is an item's or an effect's only one
 * @param loops whether an effect repeats
 */
public record Sprite(
        String path,
        Sheet sheet,
        Picture.Region figure,
        double scale,
        String faces,
        Map<String, Animation> animations,
        boolean loops) {
    public static final String IDLE = "idle";
    public static final String WALK = "walk";
    public static final String ATTACK = "attack";
    public static final String DEATH = "death";

    /** The animations that play with no flag. */
    public static final List<String> STANDARD = List.of(IDLE, WALK, ATTACK, DEATH);

    /** Frames to play. Those for a direction are empty where the plain ones serve. */
    public record Animation(
            List<Integer> frames, double fps, List<Integer> up, List<Integer> down, List<Integer> left) {
        static Animation of(List<Integer> frames, double fps) {
            return new Animation(frames, fps, List.of(), List.of(), List.of());
        }

        /** The frame that shows at a time, when the animation repeats. */
        public int frameAt(double seconds) {
            return frames.get(Math.floorMod((long) Math.floor(seconds * fps), frames.size()));
        }

        public double seconds() {
            return frames.size() / fps;
        }
    }

    public Animation idle() {
        return requireNonNull(animations.get(IDLE));
    }

    /** The names of its animations: the standard ones first, then its flags. */
    public List<String> animationNames() {
        return Stream.concat(
                        STANDARD.stream().filter(animations::containsKey),
                        animations.keySet().stream().sorted())
                .distinct()
                .toList();
    }
}
