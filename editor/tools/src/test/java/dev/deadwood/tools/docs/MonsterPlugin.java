package dev.deadwood.tools.docs;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.world.plugin.PreviewPlugin;
import java.util.Map;
import java.util.TreeMap;

/** The plugin that the manual shows. */
public final class MonsterPlugin implements PreviewPlugin<Monster> {
    private final Map<Long, Monster> monsters = new TreeMap<>();

    @Override
    public Bindings<Monster> bindings(Life life) {
        return Monster.bindings();
    }

    @Override
    public Monster objectOf(Being being) {
        return monsters.computeIfAbsent(being.id(), id -> new Monster());
    }

    @Override
    public void beforeTick() {
        monsters.values().forEach(monster -> monster.hunger += 0.25);
    }

    @Override
    public String save() {
        StringBuilder state = new StringBuilder();
        monsters.forEach((id, monster) -> state.append(id + " " + monster.hunger + "\n"));
        return state.toString();
    }

    @Override
    public void restore(String state) {
        monsters.clear();
        state.lines().map(line -> line.split(" ")).forEach(words -> {
            Monster monster = new Monster();
            monster.hunger = Double.parseDouble(words[1]);
            monsters.put(Long.parseLong(words[0]), monster);
        });
    }
}
