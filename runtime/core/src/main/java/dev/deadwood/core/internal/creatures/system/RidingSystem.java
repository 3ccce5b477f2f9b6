package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.Map;

/** Who rides whom. A mount has one rider, and neither rides nor is ridden by a third. */
public final class RidingSystem implements LifeSystem {
    private final LifeSimulation life;

    RidingSystem(LifeSimulation life) {
        this.life = life;
    }

    public boolean canMount(SimulatedBeing rider, SimulatedBeing mount) {
        return rider != mount && isFree(rider) && isFree(mount);
    }

    /** Seats a rider, if it still can. */
    public void mount(SimulatedBeing rider, SimulatedBeing mount) {
        if (canMount(rider, mount)) {
            rider.setMountAndRider(mount.id, Entity.NONE_ID);
            mount.setMountAndRider(Entity.NONE_ID, rider.id);
            life.markPending(rider);
            mount.wake();
        }
    }

    /** Parts a creature from its mount or its rider. */
    public void dismount(SimulatedBeing being) {
        for (SimulatedBeing each : new SimulatedBeing[] {life.find(being.mount), life.find(being.rider), being}) {
            if (each != null) {
                each.setMountAndRider(Entity.NONE_ID, Entity.NONE_ID);
                each.wake();
            }
        }
    }

    @Override
    public String name() {
        return "riding";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.FOLLOW, this::carryRiders);
    }

    private void carryRiders() {
        life.pending.inOrder().forEach(this::carry);
    }

    @Override
    public void died(SimulatedBeing being) {
        dismount(being);
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        dismount(being);
    }

    @Override
    public Json save() {
        return Json.of(life.beings.stream()
                .filter(being -> life.find(being.mount) != null)
                .map(being -> ExactJson.object("id", new Entity(being.id), "mount", new Entity(being.mount)))
                .collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        beings.forSome(
                section,
                (saved, rider) -> beings.find(saved.at("mount")).ifPresent(mount -> {
                    if (rider == mount || !isFree(rider.state) || !isFree(mount.state)) {
                        throw saved.damaged();
                    }
                    rider.state.mount = mount.state.id;
                    mount.state.rider = rider.state.id;
                }));
        return () -> {};
    }

    private void carry(SimulatedBeing rider) {
        SimulatedBeing mount = life.find(rider.mount);
        if (mount != null) {
            rider.place(mount.position());
        }
    }

    private static boolean isFree(BeingState being) {
        return being.isAlive() && being.mount == Entity.NONE_ID && being.rider == Entity.NONE_ID;
    }
}
