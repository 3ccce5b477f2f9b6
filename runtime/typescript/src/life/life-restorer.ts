import type { Clock } from "../clock.js";
import { readClock, START, writeClock } from "../clock.js";
import { halt, haltFor } from "../interpreter/ticking.js";
import { Memory } from "../memory.js";
import { seedOf } from "../run.js";
import { openSave, writeSave } from "../save/save-file.js";
import { ProgramChange } from "../state/program-change.js";
import type { Being } from "./being.js";
import type { CompiledCreature } from "./config/compiled-creature.js";
import type { Content } from "./config/content.js";
import type { LifeState } from "./life-state.js";
import type { FormerStats } from "./loaded-beings.js";
import { LoadedBeings } from "./loaded-beings.js";
import type { ReactionQueue } from "./reaction-queue.js";
import type { Brains } from "./systems/brains.js";
import type { Condition } from "./systems/condition.js";
import type { Deaths } from "./systems/deaths.js";

/** Replaces a Life's project or its state, between ticks: reloading, restarting, saving and loading. */
export class LifeRestorer {
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly systems: { readonly brains: Brains; readonly deaths: Deaths; readonly condition: Condition },
  ) {}

  reload(edited: Content): void {
    this.requireIdle("reloaded");
    const { state } = this;
    const { brains, deaths, condition } = this.systems;
    const changes = new Map<CompiledCreature, ProgramChange>();
    state.content.creatures.forEach((old, name) => {
      const kind = edited.creatures.get(name);
      if (kind) changes.set(old, new ProgramChange(old.program, kind.program));
    });
    this.reactions.batch(() => {
      brains.withoutOrders((being) => {
        const change = changes.get(being.compiled);
        if (change) {
          haltFor(state.run, being.agent, change);
        } else {
          halt(state.run, being.agent);
          deaths.remove(being);
        }
      });
      deaths.sweep();
      state.content = edited;
      const former = new Map<Being, FormerStats>();
      for (const being of state.beings.inOrder()) {
        former.set(being, { variables: being.compiled.variableNames, maxHealth: being.attribute("maxHealth") });
        being.agent.moveTo(changes.get(being.compiled) as ProgramChange);
        const kind = edited.creature(being.creature);
        // One that is still in its kind's squad follows an edit of that.
        if (being.squad === being.compiled.row.squad) being.squad = kind.row.squad;
        being.compiled = kind;
        being.published = new Memory().copyFrom(being.agent);
      }
      for (const system of state.systems) system.reloaded?.();
      condition.followEdit(former);
    });
  }

  restart(seed: number): void {
    this.requireIdle("restarted");
    this.clear(seedOf(seed), START);
  }

  save(): string {
    this.requireIdle("saved");
    const { run, systems } = this.state;
    const sections = Object.fromEntries(systems.map((system) => [system.section, system.writeSection()]));
    return writeSave("life", { seed: run.seed, clock: writeClock(run), ...sections });
  }

  /** All of the file is read before anything changes. */
  load(text: string): void {
    this.requireIdle("loaded");
    const { state } = this;
    const save = openSave(text, "life");
    const seed = save.at("seed").integer();
    const clock = readClock(save.at("clock"));
    const loaded = new LoadedBeings();
    const installers = state.systems.map((system) => system.readSection(save.at(system.section), loaded));

    this.clear(seed, clock);
    for (const install of installers) install?.();
    const former = new Map<Being, FormerStats>();
    for (const being of loaded.all()) {
      being.publish();
      state.admit(being);
      state.enterSpace(being);
      const stats = loaded.edited.get(being);
      if (stats) former.set(being, stats);
    }
    this.systems.condition.followEdit(former);
  }

  /** A game that has its own entities keeps them: it loads them itself. */
  private clear(seed: number, clock: Clock): void {
    const { state } = this;
    for (const being of state.beings.values()) being.agent.abandonWork();
    for (const being of state.beings.values()) {
      being.phase = "gone";
      state.space?.leave(being);
    }
    state.beings.clear();
    state.run.seed = seed;
    state.run.setClock(clock);
    state.reporter.reportedLimits.clear();
    this.reactions.chained = 0;
    for (const system of state.systems) system.reset?.();
  }

  private requireIdle(what: string): void {
    if (this.state.isTicking || this.reactions.isBusy)
      throw new Error(`A Life cannot be ${what} within a tick or a reaction; do it afterwards.`);
  }
}
