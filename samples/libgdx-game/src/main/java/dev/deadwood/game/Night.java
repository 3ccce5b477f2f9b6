package dev.deadwood.game;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.life.Spawners;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Optional;

/** The game's own rules: who starts where, and what the keys do. */
final class Night {
    static final int TICK_RATE = 20;

    private static final Point START = new Point(24, 16);
    private static final double SWORD = 6;
    private static final int SWING_TICKS = TICK_RATE / 2;

    final Meadow meadow = new Meadow();
    final Life life = new Life(meadow, 1, 1);

    int experience;
    String notice = "";

    /** How far between the latest two ticks to draw. */
    double alpha;

    private long playerId = Entity.NONE_ID;
    private int nextSwing;
    private boolean grabbing;

    /** What is held down. */
    record Keys(int right, int down, boolean swing, boolean grab) {}

    Night() {
        life.onEvent(event -> {
            if (event.kind() == LifeEvent.Kind.EXPERIENCE && event.facts() instanceof LifeEvent.NewProp drop) {
                experience += (int) drop.amount();
            } else if (event.facts() instanceof LifeEvent.Failure failure) {
                notice = failure.message();
            } else if (event.facts() instanceof LifeEvent.Limit limit) {
                notice = limit.message();
            }
        });
    }

    /** Starts the night or, if it is under way, carries everyone over to the new export. One that is broken changes nothing. */
    void load(byte[] bundle) {
        try {
            Project export = Project.fromBundle(bundle);
            if (export.find(FileKind.SPAWN, "zombie").isEmpty()
                    || export.creature("villager").isEmpty()
                    || export.creature("player").isEmpty()) {
                notice = "Not loaded: this game needs the spawn rule zombie, and the creatures villager and player.";
                return;
            }
            export.loadInto(life, new Bindings<Object>());
            notice = life.ticks() == 0 ? "" : "Reloaded.";
        } catch (ProblemException broken) {
            notice = "Not loaded: " + broken.problems().get(0).message();
            return;
        }
        if (life.ticks() == 0) {
            life.spawners.use(List.of(new Spawners.Spawner("zombie", Optional.empty(), Optional.empty())));
            Meadow.SHELTERS.forEach(home -> life.births.spawn("villager", home.at(0.5, 0.5), "", villager -> {}));
        }
    }

    Optional<Being> player() {
        return Optional.ofNullable(life.find(playerId));
    }

    void tick(Keys keys, double seconds) {
        if (life.creature("player").isEmpty()) {
            return;
        }
        if (player().isEmpty()) {
            life.births.spawn("player", START, "", player -> {
                playerId = player.id();
                /* It is steered, and needs no brain. */
                life.condition.set(player, "noAI", true);
            });
        }
        player().filter(Being::isAlive).ifPresent(player -> obey(player, keys));
        meadow.seconds = seconds;
        life.tick(meadow.seconds);
    }

    private void obey(Being player, Keys keys) {
        if (keys.right() != 0 || keys.down() != 0) {
            meadow.moveToward(
                    player,
                    player.x() + keys.right(),
                    player.y() + keys.down(),
                    player.stats().get(Measure.STEERED_SPEED),
                    Space.Route.USUAL);
        }
        if (keys.swing() && life.ticks() >= nextSwing) {
            nextSwing = life.ticks() + SWING_TICKS;
            Being foe = meadow.nearest(
                    player.x(),
                    player.y(),
                    player.stats().get(Measure.STEERED_REACH),
                    "monster",
                    (night, other) -> other.isAlive(),
                    this);
            if (foe != null) {
                player.turn(foe.x() - player.x(), foe.y() - player.y());
                life.combat.hurt(foe, player, SWORD, "attack");
            }
        }
        if (keys.grab() && !grabbing) {
            life.props.all().stream()
                    .filter(prop -> prop.kind() == Prop.Kind.ITEM
                            && life.props.reachable(player, prop.what()).isPresent())
                    .findFirst()
                    .ifPresent(item -> life.props.pickUp(player, item.what(), 1));
        }
        grabbing = keys.grab();
    }

    boolean isSwinging() {
        return life.ticks() < nextSwing - SWING_TICKS / 2;
    }
}
