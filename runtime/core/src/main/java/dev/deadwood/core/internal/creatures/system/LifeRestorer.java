package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.internal.run.ProgramChange;
import dev.deadwood.core.internal.save.SaveFile;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.internal.support.ParallelRanges;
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
        life.beings.updateOrder();
        int count = life.beings.size();
        BeingBlock[] blocks = new BeingBlock[(count + BeingBlock.SIZE - 1) / BeingBlock.SIZE];
        // A game's codecs, positions and health are read on one thread.
        ParallelRanges ranges = life.space instanceof IndexedSpace ? life.ranges() : ParallelRanges.ALONE;
        ranges.shareCostly(blocks.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                blocks[i] = new BeingBlock(
                        life.beings.subList(i * BeingBlock.SIZE, Math.min(count, (i + 1) * BeingBlock.SIZE)));
            }
        });
        return new SimulationState(
                life.clock(), List.of(blocks), Collections.unmodifiableMap(states), life.condition.globalInputs);
    }

    void restore(SimulationState state, CompiledContent version) {
        life.requireIdle("restored");
        boolean keepsSome = life.space instanceof IndexedSpace && !state.blocks.isEmpty();
        if (keepsSome) {
            keepWhoWasThere(state, version);
        } else {
            clear(state.clock);
        }
        life.content = version;
        life.systems.forEach(system -> system.restore(state.systems.get(system.name())));
        ProgramChange.Cache changes = new ProgramChange.Cache();
        Map<SimulatedBeing, FormerStats> former = new LinkedHashMap<>();
        for (BeingBlock block : state.blocks) {
            for (int i = 0; i < block.size(); i++) {
                if (i % Prefetch.BATCH == 0) {
                    Prefetch.withOrigins(life, block, i, Math.min(block.size(), i + Prefetch.BATCH));
                }
                SimulatedBeing kept = life.find(block.id(i));
                if (kept != null) {
                    life.announce(kept);
                    continue;
                }
                BeingState saved = block.sharedState(i);
                CompiledCreature kind = version.creatures().get(saved.creature().name());
                if (kind == null) {
                    continue;
                }
                SimulatedBeing being = new SimulatedBeing(life, saved, kind);
                being.pose = block.pose(i);
                being.lastState = saved;
                MemorySnapshot brain = block.memory(i);
                if (kind != saved.compiledCreature) {
                    brain = brain.after(changes.between(brain.program(), kind.program()));
                    // One that was still in its kind's squad follows an edit of that.
                    being.squad = saved.squad.equals(saved.creature().squad())
                            ? kind.creature().squad()
                            : saved.squad;
                    former.put(being, FormerStats.of(saved));
                }
                enter(being, brain);
            }
        }
        if (keepsSome) {
            life.table.pack();
        }
        life.condition.followEdit(former);
        if (former.isEmpty()) {
            life.condition.globalInputs = state.globalInputs;
        }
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
            SimulatedBeing being = new SimulatedBeing(life, draft.state, draft.state.compiledCreature);
            enter(being, requireNonNull(draft.brain));
            if (draft.former != null) {
                former.put(being, draft.former);
            }
        }
        life.condition.followEdit(former);
    }

    /** A game that has its own entities keeps them: it rewinds and loads them itself. */
    private void clear(Clock clock) {
        life.beings.forEach(being -> being.agent.abandonWork());
        life.beings.forEach(this::drop);
        life.beings.clear();
        life.awake.clear();
        life.table.pack();
        life.setClock(clock);
    }

    /** Takes those that are in a state back to it in place, and drops the others. A crowd is then spared making and collecting all its objects anew. */
    private void keepWhoWasThere(SimulationState state, CompiledContent version) {
        boolean[] isKept = new boolean[life.table.size];
        life.ranges()
                .shareCostly(
                        state.blocks.size(),
                        (from, to) -> state.blocks
                                .subList(from, to)
                                .forEach(block -> restoreInPlace(block, version, isKept)));
        for (int row = 0; row < isKept.length; row++) {
            SimulatedBeing being = life.table.beings[row];
            if (being != null && !isKept[row]) {
                being.agent.abandonWork();
                drop(being);
                life.beings.delete(being.id);
            }
        }
        life.awake.clearAlarms();
        life.setClock(state.clock);
    }

    private void restoreInPlace(BeingBlock block, CompiledContent version, boolean[] isKept) {
        List<SimulatedBeing> present = new ArrayList<>(Prefetch.BATCH);
        for (int start = 0; start < block.size(); start += Prefetch.BATCH) {
            int end = Math.min(block.size(), start + Prefetch.BATCH);
            present.clear();
            for (int i = start; i < end; i++) {
                Optional.ofNullable(life.find(block.id(i))).ifPresent(present::add);
            }
            Prefetch.withLastState(present, 0, present.size());
            Prefetch.withPublished(present, 0, present.size());
            for (int i = start; i < end; i++) {
                BeingState saved = block.sharedState(i);
                SimulatedBeing being = life.find(block.id(i));
                if (being != null && isSameCreature(being, saved, version)) {
                    being.restoreInPlace(saved, block.pose(i), block.memory(i));
                    isKept[being.row] = true;
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSameCreature(SimulatedBeing being, BeingState saved, CompiledContent version) {
        return being.compiledCreature == saved.compiledCreature
                && being.compiledCreature
                        == version.creatures().get(saved.creature().name())
                && being.origin.equals(saved.origin);
    }

    private void drop(SimulatedBeing being) {
        being.phase = Phase.GONE;
        if (life.space != null) {
            life.space.leave(being);
        }
        life.table.remove(being);
    }

    private void enter(SimulatedBeing being, MemorySnapshot brain) {
        being.agent.restore(brain);
        being.agent.publish();
        life.admit(being);
        being.enterSpace();
    }
}
