package dev.deadwood.tools.cli;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.world.plugin.PreviewPlugin;

/** A plugin that notes that it has been loaded, and goes wrong as a system property tells it to. */
public final class UnrulyPlugin implements PreviewPlugin<Being> {
    static final String LOADED = "deadwood.test.pluginLoaded";
    static final String FAULT = "deadwood.test.pluginFault";

    static {
        System.setProperty(LOADED, "yes");
    }

    private final String fault = System.getProperty(FAULT, "");

    @Override
    public Bindings<Being> bindings(Life life) {
        failAt("bindings");
        Bindings<Being> bindings = new Bindings<Being>().numberProperty("hunger", being -> 9);
        return switch (fault) {
            case "kind" -> bindings.action("eat", call -> true);
            case "type" -> bindings.boolProperty("hunger", being -> true);
            case "name" -> bindings.task("eta", call -> Status.SUCCESS);
            case "class" -> bindings.task("eat", call -> Status.of(Terminal.ROOT == null));
            default ->
                bindings.task("eat", call -> {
                    failAt("leaf");
                    return Status.SUCCESS;
                });
        };
    }

    @Override
    public Being objectOf(Being being) {
        return being;
    }

    @Override
    public void beforeTick() {
        failAt("beforeTick");
    }

    private void failAt(String place) {
        if (fault.equals(place)) {
            throw new IllegalStateException("broken " + place);
        }
    }
}
