package dev.deadwood.bench;

import java.util.stream.IntStream;

/** A crowd of monsters, driven by one engine. */
abstract class Game {
    final Monster[] monsters;
    int tick;

    Game(int count) {
        monsters = IntStream.range(0, count).mapToObj(Monster::new).toArray(Monster[]::new);
    }

    final void tick() {
        for (Monster monster : monsters) {
            monster.live(tick);
        }
        think();
        tick++;
    }

    /** Ticks every monster's brain once. */
    abstract void think();
}
