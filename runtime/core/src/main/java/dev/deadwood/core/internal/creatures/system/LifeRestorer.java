package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.internal.run.ProgramChange;
import dev.deadwood.core.internal.save.SaveFile;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Replaces a simulation's project or its state, between ticks: reloading, rewinding, saving and loading. */
final class LifeRestorer {
    private static final String KIND = "life";

    private final LifeSimulation life;

    LifeRestorer(LifeSimulation life) {
        this.life = life;
    }

    void reload(CompiledContent edited) {
        life.requireIdle("reloaded");
        life.beings.forEach(life.deaths::catchUp);
        ProgramChange.Cache changes = new ProgramChange.Cache();
        life.together(() -> {
            life.brains.withoutOrders(being -> {
                CompiledCreature kind = edited.creatures().get(being.creature().name());
                if (kind == null) {
                    life.reactions.halt(being);
                    life.deaths.remove(being);
                } else {
                    life.reactions.haltFor(being, changes.between(being.agent.program(), kind.program()));
                }
            });
            life.deaths.sweep();
            life.content = edited;
            Map<SimulatedBeing, FormerStats> former = new LinkedHashMap<>();
            for (SimulatedBeing being : life.beings) {
                former.put(being, FormerStats.of(being));
                // One that is still in its kind's squad follows an edit of that.
                if (being.squad.equals(being.creature().squad())) {
                    being.squad =
                            edited.creature(being.creature().name()).creature().squad();
                }
                being.compiledCreature = edited.creature(being.creature().name());
                being.agent.moveTo(changes.between(being.agent.program(), being.compiledCreature.program()));
            }
            life.systems.forEach(LifeSystem::reloaded);
            life.condition.followEdit(former);
        });
    }

    SimulationState snapshot() {
        Map<String, Object> states = new TreeMap<>();
        for (LifeSystem system : life.systems) {
            Optional.ofNullable(system.snapshot()).ifPresent(state -> states.put(system.name(), state));
        }
        return new SimulationState(
                life.clock(),
                life.beings.stream().map(SimulatedBeing::state).collect(toList()),
                life.beings.stream().map(being -> being.agent.snapshot()).collect(toList()),
                Collections.unmodifiableMap(states));
    }

    void restore(SimulationState state, CompiledContent version) {
        life.requireIdle("restored");
        clear(state.clock());
        life.content = version;
        life.systems.forEach(system -> system.restore(state.systems().get(system.name())));
        ProgramChange.Cache changes = new ProgramChange.Cache();
        Map<SimulatedBeing, FormerStats> former = new LinkedHashMap<>();
        for (int i = 0; i < state.beings().size(); i++) {
            BeingState saved = state.beings().get(i);
            MemorySnapshot brain = state.memories().get(i);
            CompiledCreature kind = version.creatures().get(saved.creature().name());
            if (kind == saved.compiledCreature) {
                enter(saved, kind, brain);
            } else if (kind != null) {
                MemorySnapshot moved = brain.after(changes.between(brain.program(), kind.program()));
                BeingState edited = new BeingState(saved);
                edited.squad = saved.squad.equals(saved.creature().squad())
                        ? kind.creature().squad()
                        : saved.squad;
                former.put(enter(edited, kind, moved), FormerStats.of(saved));
            }
        }
        life.condition.followEdit(former);
    }

    /** The file, with more sections that the caller has. */
    byte[] save(Json.Obj more) {
        life.requireIdle("saved");
        Map<String, Object> sections = new TreeMap<>(more.members());
        sections.put("seed", life.seed());
        sections.put("clock", life.clock().toJson());
        life.systems.forEach(system ->
                Optional.ofNullable(system.save()).ifPresent(section -> sections.put(system.name(), section)));
        return SaveFile.write(KIND, (Json.Obj) ExactJson.write(sections));
    }

    static Saved open(String name, byte[] bytes) {
        return SaveFile.open(name, bytes, KIND);
    }

    /** All of the file is read before anything changes. */
    void load(Saved save) {
        life.requireIdle("loaded");
        if (life.content.equals(CompiledContent.EMPTY)) {
            throw new IllegalStateException("This Life has no project. Call Project.loadInto before loading a save");
        }
        int seed = save.at("seed").integer();
        Clock clock = Clock.read(save.at("clock"));
        LoadedBeings loaded = new LoadedBeings();
        List<Runnable> installers = new ArrayList<>();
        life.systems.forEach(system -> installers.add(system.read(save.at(system.name()), loaded)));

        clear(clock);
        life.reseed(seed);
        life.systems.forEach(system -> system.restore(null));
        installers.forEach(Runnable::run);
        Map<SimulatedBeing, FormerStats> former = new LinkedHashMap<>();
        for (LoadedBeings.Draft draft : loaded.all()) {
            SimulatedBeing being = enter(draft.state, draft.state.compiledCreature, requireNonNull(draft.brain));
            if (draft.former != null) {
                former.put(being, draft.former);
            }
        }
        life.condition.followEdit(former);
    }

    /** A game that has its own entities keeps them: it rewinds and loads them itself. */
    private void clear(Clock clock) {
        life.beings.forEach(being -> being.agent.abandonWork());
        for (SimulatedBeing being : life.beings) {
            being.phase = Phase.GONE;
            if (life.space != null) {
                life.space.leave(being);
            }
            life.table.remove(being);
        }
        life.beings.clear();
        life.awake.clear();
        life.table.pack();
        life.setClock(clock);
    }

    private SimulatedBeing enter(BeingState saved, CompiledCreature kind, MemorySnapshot brain) {
        SimulatedBeing being = new SimulatedBeing(life, saved, kind);
        being.agent.restore(brain);
        being.agent.publish();
        life.admit(being);
        being.enterSpace();
        return being;
    }
}
