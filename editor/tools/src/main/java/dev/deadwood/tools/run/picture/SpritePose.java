package dev.deadwood.tools.run.picture;

import static java.util.Objects.requireNonNull;

import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.world.sim.Body;
import java.util.List;
import java.util.Map;

/**
 * The frame of a sprite that shows what a creature is doing.
 *
 * @param animation the name of the animation that the frame belongs to
 */
public record SpritePose(String animation, int frame, boolean mirrored) {
    /** Creatures start their loops at different times, so that a crowd does not move as one. */
    private static final double STAGGER_SECONDS = 0.37;

    /** Death comes before an attack, that before a flag, and that before walking. */
    public static SpritePose of(Sprite sprite, Body body, DrawnTime time) {
        double sinceHit = time.secondsSince(body.struckAt());
        String name = choose(sprite, body, sinceHit);
        Sprite.Animation animation = requireNonNull(sprite.animations().get(name));
        List<Integer> own = framesFacing(animation, body);
        List<Integer> frames = own.isEmpty() ? animation.frames() : own;
        long index;
        if (!body.alive()) {
            // The death config says how long the clip takes.
            index = name.equals(Sprite.DEATH) ? Math.min(frames.size() - 1, (long) (body.fallen() * frames.size())) : 0;
        } else if (name.equals(Sprite.ATTACK) && sinceHit < animation.seconds()) {
            index = (long) (sinceHit / animation.seconds() * frames.size());
        } else {
            index = (long) ((time.elapsed() + body.id() * STAGGER_SECONDS) * animation.fps());
        }
        boolean turned = sprite.faces().equals("left") ? body.facingX() > 0 : body.facingX() < 0;
        return new SpritePose(
                name,
                frames.get(Math.floorMod(index, frames.size())),
                turned && own.isEmpty() && !sprite.faces().equals("front"));
    }

    private static String choose(Sprite sprite, Body body, double sinceHit) {
        Map<String, Sprite.Animation> animations = sprite.animations();
        if (!body.alive()) {
            return animations.containsKey(Sprite.DEATH) ? Sprite.DEATH : Sprite.IDLE;
        }
        Sprite.Animation attack = animations.get(Sprite.ATTACK);
        if (attack != null && sinceHit < attack.seconds()) {
            return Sprite.ATTACK;
        }
        for (String flag : body.animation()) {
            if (animations.containsKey(flag)) {
                return flag;
            }
        }
        return body.walking() && animations.containsKey(Sprite.WALK) ? Sprite.WALK : Sprite.IDLE;
    }

    private static List<Integer> framesFacing(Sprite.Animation animation, Body body) {
        List<Integer> vertical = body.facingY() < 0 ? animation.up() : animation.down();
        if (Math.abs(body.facingY()) > Math.abs(body.facingX()) && !vertical.isEmpty()) {
            return vertical;
        }
        return body.facingX() < 0 ? animation.left() : List.of();
    }
}
