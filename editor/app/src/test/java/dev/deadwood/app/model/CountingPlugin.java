package dev.deadwood.app.model;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.world.plugin.PreviewPlugin;

/** A plugin that counts how often its classes are loaded, and fails in its third tick if it is told to. */
public final class CountingPlugin implements PreviewPlugin<Being> {
    static final String LOADS = "deadwood.test.pluginLoads";
    static final String FAILS = "deadwood.test.pluginFails";

    static {
        System.setProperty(LOADS, String.valueOf(Integer.getInteger(LOADS, 0) + 1));
    }

    private int ticks;

    @Override
    public Bindings<Being> bindings(Life life) {
        return new Bindings<Being>().action("howl", call -> true);
    }

    @Override
    public Being objectOf(Being being) {
        return being;
    }

    @Override
    public void beforeTick() {
        ticks++;
        if (ticks == 3 && Boolean.getBoolean(FAILS)) {
            throw new IllegalStateException("out of breath");
        }
    }
}
