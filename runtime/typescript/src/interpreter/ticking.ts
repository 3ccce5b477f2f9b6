import type { Agent } from "../agent.js";
import type { Program } from "../program.js";
import type { Run } from "../run.js";
import { runningNodes } from "../state/layout.js";
import type { ProgramChange } from "../state/program-change.js";
import type { Schedule } from "../state/schedule.js";
import type { Status } from "../status.js";
import type { CompiledNode } from "./compiled-node.js";

// What a Population and a Life do with a whole agent.

/** An agent is given no other layout than a program. */
export const programOf = (agent: Agent): Program => agent.layout as Program;

/** Ticks an agent's tree, if it has one. */
export function think(run: Run, agent: Agent): Status {
  run.begin(agent);
  try {
    agent.openInboxes();
    if (agent.resumption !== undefined) tellRunningTasks(run, agent);
    return programOf(agent).root?.tick(run) ?? "failure";
  } finally {
    agent.closeInboxes();
    run.end();
  }
}

/**
 * Ticks an agent unless its schedule says otherwise. If `alwaysCoasts`, its running tasks coast in every tick that it skips, and
 * not only after a pause or a load.
 */
export function thinkIfDue(run: Run, agent: Agent, alwaysCoasts: boolean): void {
  const { schedule } = agent;
  if (schedule === undefined) think(run, agent);
  else if (!schedule.paused) followSchedule(run, agent, schedule, alwaysCoasts || schedule.mustCoast);
}

function followSchedule(run: Run, agent: Agent, schedule: Schedule, coasts: boolean): void {
  schedule.mustCoast = false;
  schedule.elapsed += run.dtOf(agent);
  if (!schedule.isDue(run.tick)) {
    if (coasts) coast(run, agent);
    return;
  }
  const usual = run.dt;
  run.dt = schedule.elapsed;
  schedule.elapsed = 0;
  try {
    think(run, agent);
  } finally {
    run.dt = usual;
  }
}

/** Lets the running tasks of an agent that does not think in this tick coast. */
function coast(run: Run, agent: Agent): void {
  onRoot(run, agent, (root) => {
    for (const node of runningNodes(root, agent)) {
      try {
        node.code.coast?.(run);
      } catch (error) {
        run.host.fault(agent, node.info, error);
      }
    }
  });
}

/** Moves the timers of an agent's running built-in nodes on, so that this much time does not count for them. */
export function delayTimers(agent: Agent, micros: number): void {
  for (const node of runningNodes(programOf(agent).root, agent)) {
    if (node.data.origin === "game") continue;
    for (const cell of node.cells) {
      const isStartTime = cell.name === "started" || cell.name === "entered";
      const time = agent.readCell(cell);
      if (isStartTime && (!cell.lasting || time !== 0)) agent.writeCell(cell, time + micros);
    }
  }
}

/** Halts whatever an agent is doing. */
export function halt(run: Run, agent: Agent): void {
  onRoot(run, agent, (root) => root.halt(run));
}

/** The first half of a reload: halts the nodes that do not survive the edit. `Agent.moveTo` is the second. */
export function haltFor(run: Run, agent: Agent, change: ProgramChange): void {
  onRoot(run, agent, (root) => prune(run, root, change));
}

function onRoot(run: Run, agent: Agent, work: (root: CompiledNode) => void): void {
  const { root } = programOf(agent);
  if (root === undefined) return;
  run.begin(agent);
  try {
    work(root);
  } finally {
    run.end();
  }
}

function prune(run: Run, node: CompiledNode, change: ProgramChange): void {
  if (!node.isRunning(run)) return;
  if (change.canRunOn(node)) for (const child of node.children) prune(run, child, change);
  else node.halt(run);
}

function tellRunningTasks(run: Run, agent: Agent): void {
  const loaded = agent.resumption === "loaded";
  agent.endResumption();
  for (const node of runningNodes(programOf(agent).root, agent)) {
    try {
      node.code.resume?.(run, loaded);
    } catch (error) {
      node.fail(run, error);
    }
  }
}
