import type { Agent } from "../agent.js";
import type { Clock } from "../clock.js";
import { readClock, writeClock } from "../clock.js";
import { FormerIds } from "../former-ids.js";
import { Snapshot } from "../snapshot.js";
import type { AgentLayout } from "../state/layout.js";
import { writeState } from "../state/named-state.js";
import { ThinkingTurns } from "../state/schedule.js";
import { SaveError } from "./save-error.js";
import { openSave, writeSave } from "./save-file.js";

/** What a population has besides its agents. */
interface PopulationState {
  readonly seed: number;
  readonly clock: Clock;
  readonly turns: ThinkingTurns;
  readonly formerIds: FormerIds;
}

export function writePopulation({ seed, clock, turns, formerIds }: PopulationState, agents: readonly Agent[]): string {
  return writeSave("population", {
    seed,
    clock: writeClock(clock),
    turns: turns.write(),
    formerIds: formerIds.write(),
    agents: agents.map((agent) => ({
      id: agent.id,
      tree: agent.layout.tree,
      brain: writeState(agent.snapshot().state),
    })),
  });
}

/** Reads all of a save, and changes nothing. The brains are in id order. */
export function readPopulation(
  text: string,
  programs: readonly AgentLayout[],
): PopulationState & { readonly brains: readonly (readonly [number, Snapshot])[] } {
  const byTree = new Map(programs.map((program) => [program.tree, program]));
  const twin = programs.find((program) => byTree.get(program.tree) !== program);
  if (twin) throw new Error(`Two of the programs are of the tree \`${twin.tree}\`.`);
  const save = openSave(text, "population");
  const state = {
    seed: save.at("seed").integer(),
    clock: readClock(save.at("clock")),
    turns: ThinkingTurns.read(save.at("turns")),
    formerIds: FormerIds.read(save.at("formerIds")),
  };
  const brains = new Map<number, Snapshot>();
  for (const agent of save.at("agents").items()) {
    const tree = agent.at("tree").text();
    const program = byTree.get(tree);
    if (program === undefined)
      throw new SaveError(`This save has an agent of the tree \`${tree}\`. Pass that tree's program to load.`);
    const id = agent.at("id").id();
    if (brains.has(id)) throw agent.at("id").damaged();
    const brain = agent.at("brain");
    brains.set(
      id,
      brain.reading(() => Snapshot.read(brain.object(), program)),
    );
  }
  return { ...state, brains: Array.from(brains).sort(([a], [b]) => a - b) };
}
