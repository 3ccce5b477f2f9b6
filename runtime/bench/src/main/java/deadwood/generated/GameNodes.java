// Written by deadwood export. Extend it, and do not edit it.
package deadwood.generated;

import dev.deadwood.core.binding.*;
import dev.deadwood.core.engine.*;
import dev.deadwood.core.value.*;

/** The game's own nodes, properties and functions. G is what an agent controls. */
@SuppressWarnings("unchecked")
public abstract class GameNodes<G> {
    /** The action strike. */
    public abstract boolean strike(Call<G> call, double damage);

    /** The action pickUp. */
    public abstract boolean pickUp(Call<G> call);

    /** The condition hasFood. */
    public abstract boolean hasFood(Call<G> call);

    /** The condition hasStamina. */
    public abstract boolean hasStamina(Call<G> call);

    /** The condition isBored. */
    public abstract boolean isBored(Call<G> call);

    /** The action cry. */
    public abstract boolean cry(Call<G> call);

    /** The action nextPoint. */
    public abstract boolean nextPoint(Call<G> call);

    /** The action spit. */
    public abstract boolean spit(Call<G> call);

    /** The action yawn. */
    public abstract boolean yawn(Call<G> call);

    /** The task aim. */
    public abstract Status aim(Call<G> call);

    public boolean canStartAim(Call<G> call) {
        return true;
    }

    public void startAim(Call<G> call) {}

    public void haltAim(Call<G> call) {}

    public void loadedAim(Call<G> call) {}

    public void reloadedAim(Call<G> call) {}

    public int slotsAim() {
        return 0;
    }

    /** The task chase. */
    public abstract Status chase(Call<G> call, double speed);

    public boolean canStartChase(Call<G> call, double speed) {
        return true;
    }

    public void startChase(Call<G> call, double speed) {}

    public void haltChase(Call<G> call) {}

    public void loadedChase(Call<G> call, double speed) {}

    public void reloadedChase(Call<G> call, double speed) {}

    public int slotsChase() {
        return 0;
    }

    /** The task eat. */
    public abstract Status eat(Call<G> call);

    public boolean canStartEat(Call<G> call) {
        return true;
    }

    public void startEat(Call<G> call) {}

    public void haltEat(Call<G> call) {}

    public void loadedEat(Call<G> call) {}

    public void reloadedEat(Call<G> call) {}

    public int slotsEat() {
        return 0;
    }

    /** The task flee. */
    public abstract Status flee(Call<G> call, double speed);

    public boolean canStartFlee(Call<G> call, double speed) {
        return true;
    }

    public void startFlee(Call<G> call, double speed) {}

    public void haltFlee(Call<G> call) {}

    public void loadedFlee(Call<G> call, double speed) {}

    public void reloadedFlee(Call<G> call, double speed) {}

    public int slotsFlee() {
        return 0;
    }

    /** The task forage. */
    public abstract Status forage(Call<G> call);

    public boolean canStartForage(Call<G> call) {
        return true;
    }

    public void startForage(Call<G> call) {}

    public void haltForage(Call<G> call) {}

    public void loadedForage(Call<G> call) {}

    public void reloadedForage(Call<G> call) {}

    public int slotsForage() {
        return 0;
    }

    /** The task rest. */
    public abstract Status rest(Call<G> call);

    public boolean canStartRest(Call<G> call) {
        return true;
    }

    public void startRest(Call<G> call) {}

    public void haltRest(Call<G> call) {}

    public void loadedRest(Call<G> call) {}

    public void reloadedRest(Call<G> call) {}

    public int slotsRest() {
        return 0;
    }

    /** The task walk. */
    public abstract Status walk(Call<G> call, double speed);

    public boolean canStartWalk(Call<G> call, double speed) {
        return true;
    }

    public void startWalk(Call<G> call, double speed) {}

    public void haltWalk(Call<G> call) {}

    public void loadedWalk(Call<G> call, double speed) {}

    public void reloadedWalk(Call<G> call, double speed) {}

    public int slotsWalk() {
        return 0;
    }

    /** The property health. */
    public abstract double health(G entity);

    /** The property ammo. */
    public abstract double ammo(G entity);

    /** The property distance. */
    public abstract double distance(G entity);

    /** The property hunger. */
    public abstract double hunger(G entity);

    public final Bindings<G> bindings() {
        return new Bindings<G>()
                .action("strike", call -> this.strike(call, call.number("damage")))
                .action("pickUp", call -> this.pickUp(call))
                .condition("hasFood", call -> this.hasFood(call))
                .condition("hasStamina", call -> this.hasStamina(call))
                .condition("isBored", call -> this.isBored(call))
                .action("cry", call -> this.cry(call))
                .action("nextPoint", call -> this.nextPoint(call))
                .action("spit", call -> this.spit(call))
                .action("yawn", call -> this.yawn(call))
                .task("aim", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.aim(call);
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartAim(call);
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startAim(call);
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltAim(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedAim(call);
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedAim(call);
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsAim();
                    }
                })
                .task("chase", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.chase(call, call.number("speed"));
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartChase(call, call.number("speed"));
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startChase(call, call.number("speed"));
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltChase(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedChase(call, call.number("speed"));
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedChase(call, call.number("speed"));
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsChase();
                    }
                })
                .task("eat", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.eat(call);
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartEat(call);
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startEat(call);
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltEat(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedEat(call);
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedEat(call);
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsEat();
                    }
                })
                .task("flee", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.flee(call, call.number("speed"));
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartFlee(call, call.number("speed"));
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startFlee(call, call.number("speed"));
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltFlee(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedFlee(call, call.number("speed"));
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedFlee(call, call.number("speed"));
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsFlee();
                    }
                })
                .task("forage", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.forage(call);
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartForage(call);
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startForage(call);
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltForage(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedForage(call);
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedForage(call);
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsForage();
                    }
                })
                .task("rest", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.rest(call);
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartRest(call);
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startRest(call);
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltRest(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedRest(call);
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedRest(call);
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsRest();
                    }
                })
                .task("walk", new Task<G>() {
                    @Override
                    public Status tick(Call<G> call) {
                        return GameNodes.this.walk(call, call.number("speed"));
                    }

                    @Override
                    public boolean canStart(Call<G> call) {
                        return GameNodes.this.canStartWalk(call, call.number("speed"));
                    }

                    @Override
                    public void start(Call<G> call) {
                        GameNodes.this.startWalk(call, call.number("speed"));
                    }

                    @Override
                    public void halt(Call<G> call) {
                        GameNodes.this.haltWalk(call);
                    }

                    @Override
                    public void loaded(Call<G> call) {
                        GameNodes.this.loadedWalk(call, call.number("speed"));
                    }

                    @Override
                    public void reloaded(Call<G> call) {
                        GameNodes.this.reloadedWalk(call, call.number("speed"));
                    }

                    @Override
                    public int slots() {
                        return GameNodes.this.slotsWalk();
                    }
                })
                .numberProperty("health", entity -> this.health(entity))
                .numberProperty("ammo", entity -> this.ammo(entity))
                .numberProperty("distance", entity -> this.distance(entity))
                .numberProperty("hunger", entity -> this.hunger(entity));
    }
}
