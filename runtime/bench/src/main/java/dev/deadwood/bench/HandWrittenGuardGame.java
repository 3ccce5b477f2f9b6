package dev.deadwood.bench;

import java.util.stream.Stream;

/** The behaviour of {@link GuardGame} as plain if and else. */
final class HandWrittenGuardGame extends Game {
    private static final double SPEED = 0.3;
    private static final double STRENGTH = 2;

    private final Mind[] minds;

    private enum Goal {
        NONE,
        SURVIVE,
        EAT,
        DUTY
    }

    private enum State {
        PATROL,
        SEARCH,
        COMBAT
    }

    private enum Doing {
        NOTHING,
        FLEE,
        REST,
        FORAGE,
        EAT,
        WALK,
        PAUSE,
        AIM,
        RECOVER,
        RELOAD
    }

    private static final class Mind {
        Goal goal = Goal.NONE;
        State state = State.PATROL;
        Doing doing = Doing.NOTHING;
        int entered;
        int strolls;
        int until;
        boolean heard;
        boolean answering;
        int answerUntil;
        int quietUntil;
    }

    HandWrittenGuardGame(int count) {
        super(count);
        minds = Stream.generate(Mind::new).limit(count).toArray(Mind[]::new);
    }

    @Override
    void think() {
        for (int id = tick % GuardGame.NOISE_INTERVAL; id < minds.length; id += GuardGame.NOISE_INTERVAL) {
            minds[id].heard = true;
        }
        for (int i = 0; i < monsters.length; i++) {
            move(monsters[i], minds[i]);
            speak(monsters[i], minds[i]);
            minds[i].heard = false;
        }
    }

    private void move(Monster monster, Mind mind) {
        if (monster.health < 30) {
            pursue(Goal.SURVIVE, monster, mind);
            if (!retreat(monster, mind)) {
                return;
            }
        }
        if (mind.goal == Goal.EAT || (monster.hunger > 60 && monster.distance >= monster.sight)) {
            pursue(Goal.EAT, monster, mind);
            if (!feed(monster, mind)) {
                return;
            }
        }
        if (mind.goal != Goal.DUTY) {
            mind.goal = Goal.DUTY;
            mind.state = State.PATROL;
            enter(State.PATROL, monster, mind);
        }
        doDuty(monster, mind);
    }

    private static void pursue(Goal goal, Monster monster, Mind mind) {
        if (mind.goal != goal) {
            if (mind.goal == Goal.DUTY && mind.state == State.COMBAT) {
                monster.makeNoise();
            }
            mind.goal = goal;
            mind.doing = Doing.NOTHING;
        }
    }

    /** Returns whether it has finished. */
    private static boolean retreat(Monster monster, Mind mind) {
        if (mind.doing == Doing.NOTHING) {
            monster.makeNoise();
            mind.doing = Doing.FLEE;
        }
        if (mind.doing == Doing.FLEE && monster.flee(SPEED * 1.5)) {
            mind.doing = Doing.REST;
        }
        return mind.doing == Doing.REST && monster.rest();
    }

    private static boolean feed(Monster monster, Mind mind) {
        if (mind.doing == Doing.NOTHING) {
            mind.doing = monster.hasFood() ? Doing.EAT : Doing.FORAGE;
        }
        if (mind.doing == Doing.FORAGE && monster.forage()) {
            monster.pickUp();
            mind.doing = Doing.EAT;
        }
        return mind.doing == Doing.EAT && monster.eat();
    }

    private void doDuty(Monster monster, Mind mind) {
        boolean seesEnemy = monster.distance < monster.sight;
        if (seesEnemy != (mind.state == State.COMBAT)) {
            enter(seesEnemy ? State.COMBAT : State.SEARCH, monster, mind);
        } else if (mind.state == State.PATROL && mind.heard) {
            enter(State.SEARCH, monster, mind);
        } else if (mind.state == State.SEARCH && tick >= mind.entered + 50) {
            enter(State.PATROL, monster, mind);
        }
        switch (mind.state) {
            case PATROL -> stroll(monster, mind, SPEED * 0.5, 10);
            case SEARCH -> search(monster, mind);
            case COMBAT -> fight(monster, mind);
        }
    }

    private void enter(State state, Monster monster, Mind mind) {
        if (mind.state == State.COMBAT || state == State.COMBAT) {
            monster.makeNoise();
        }
        mind.state = state;
        mind.entered = tick;
        mind.doing = Doing.NOTHING;
        mind.strolls = 0;
    }

    private void search(Monster monster, Mind mind) {
        while (mind.strolls < 2 && stroll(monster, mind, SPEED, 4)) {
            mind.strolls++;
        }
        if (mind.strolls == 2 && monster.aim()) {
            enter(State.PATROL, monster, mind);
        }
    }

    private boolean stroll(Monster monster, Mind mind, double speed, int pause) {
        if (mind.doing == Doing.NOTHING) {
            monster.nextPoint();
            mind.doing = Doing.WALK;
        }
        return (mind.doing == Doing.PAUSE || monster.walk(speed)) && pause(mind, Doing.PAUSE, pause);
    }

    private void fight(Monster monster, Mind mind) {
        if (monster.distance <= 2) {
            if (mind.doing != Doing.RECOVER) {
                monster.strike(monster.hasStamina() ? STRENGTH * 2 : STRENGTH);
            }
            pause(mind, Doing.RECOVER, 6);
        } else if (monster.distance < 6 && monster.ammo > 0) {
            if (mind.doing == Doing.RELOAD || (monster.aim() && monster.spit())) {
                pause(mind, Doing.RELOAD, 4);
            } else {
                mind.doing = Doing.AIM;
            }
        } else {
            monster.chase(SPEED);
            mind.doing = Doing.NOTHING;
        }
    }

    private boolean pause(Mind mind, Doing doing, int ticks) {
        if (mind.doing != doing) {
            mind.until = tick + ticks;
        }
        mind.doing = tick >= mind.until ? Doing.NOTHING : doing;
        return tick >= mind.until;
    }

    private void speak(Monster monster, Mind mind) {
        if (!mind.answering && mind.heard) {
            monster.makeNoise();
            mind.answering = true;
            mind.answerUntil = tick + 20;
        }
        mind.answering &= tick < mind.answerUntil;
        if (!mind.answering && tick >= mind.quietUntil && monster.isBored()) {
            monster.makeNoise();
            mind.quietUntil = tick + 60;
        }
    }
}
