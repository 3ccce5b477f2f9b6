package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.sim.World;

/**
 * The files that a world runs on for part of a run.
 *
 * @param setup the scenario's own fields of a world
 */
public record ProjectVersion(SourceProject project, Json.Obj setup, WorldPlan plan) {
    /** Carries a running world over to this version. */
    public void loadInto(World world) {
        world.reload(project, plan);
    }
}
