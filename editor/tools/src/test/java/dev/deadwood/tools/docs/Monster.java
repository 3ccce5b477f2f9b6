package dev.deadwood.tools.docs;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Status;

/** The game's own class in the manual's plugin. */
public final class Monster {
    double hunger;

    static Bindings<Monster> bindings() {
        return new Bindings<Monster>()
                .numberProperty("hunger", monster -> monster.hunger)
                .numberFunction("hungerTimes", call -> call.self().hunger * call.number("factor"))
                .task("eat", call -> {
                    call.self().hunger -= 1 + call.random(0);
                    call.set("left", call.self().hunger);
                    return call.self().hunger <= 0 ? Status.SUCCESS : Status.RUNNING;
                });
    }
}
