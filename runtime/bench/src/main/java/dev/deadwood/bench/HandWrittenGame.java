package dev.deadwood.bench;

import java.util.stream.Stream;

/** The same behaviour as plain if and else, which is as fast as any engine could be. */
final class HandWrittenGame extends Game {
    private static final double SPEED = 0.3;
    private static final double STRENGTH = 2;

    private final Mind[] minds;

    private enum Doing {
        NOTHING,
        FLEE,
        REST,
        RECOVER,
        AIM,
        RELOAD,
        FORAGE,
        EAT,
        WALK,
        PAUSE
    }

    private static final class Mind {
        Doing doing = Doing.NOTHING;
        int until;
    }

    HandWrittenGame(int count) {
        super(count);
        minds = Stream.generate(Mind::new).limit(count).toArray(Mind[]::new);
    }

    @Override
    void think() {
        for (int i = 0; i < monsters.length; i++) {
            minds[i].doing = think(monsters[i], minds[i]);
        }
    }

    private Doing think(Monster monster, Mind mind) {
        if (monster.health < 30) {
            return retreat(monster, mind);
        }
        if (monster.distance < monster.sight) {
            return fight(monster, mind);
        }
        if (monster.hunger > 60 || (monster.health < 50 && monster.hunger > 30)) {
            return feed(monster, mind);
        }
        return patrol(monster, mind);
    }

    private static Doing retreat(Monster monster, Mind mind) {
        if (mind.doing != Doing.FLEE && mind.doing != Doing.REST) {
            monster.makeNoise();
        }
        if (mind.doing != Doing.REST && !monster.flee(SPEED * 1.5)) {
            return Doing.FLEE;
        }
        return monster.rest() ? Doing.NOTHING : Doing.REST;
    }

    private Doing fight(Monster monster, Mind mind) {
        if (monster.distance <= 2) {
            if (mind.doing != Doing.RECOVER) {
                monster.strike(monster.hasStamina() ? STRENGTH * 2 : STRENGTH);
            }
            return pause(mind, Doing.RECOVER, 6);
        }
        if (monster.distance < 6 && monster.ammo > 0) {
            return mind.doing == Doing.RELOAD || (monster.aim() && monster.spit())
                    ? pause(mind, Doing.RELOAD, 4)
                    : Doing.AIM;
        }
        monster.chase(SPEED);
        return Doing.NOTHING;
    }

    private static Doing feed(Monster monster, Mind mind) {
        if (mind.doing == Doing.FORAGE || (mind.doing != Doing.EAT && !monster.hasFood())) {
            if (!monster.forage()) {
                return Doing.FORAGE;
            }
            monster.pickUp();
        }
        return monster.eat() ? Doing.NOTHING : Doing.EAT;
    }

    private Doing patrol(Monster monster, Mind mind) {
        if (mind.doing != Doing.PAUSE) {
            if (mind.doing != Doing.WALK) {
                monster.nextPoint();
            }
            if (!monster.walk(SPEED * 0.5)) {
                return Doing.WALK;
            }
            if (monster.isBored()) {
                monster.makeNoise();
            }
        }
        return pause(mind, Doing.PAUSE, 10);
    }

    private Doing pause(Mind mind, Doing doing, int ticks) {
        if (mind.doing != doing) {
            mind.until = tick + ticks;
        }
        return tick >= mind.until ? Doing.NOTHING : doing;
    }
}
