import assert from "node:assert/strict";
import { Agent } from "../../src/agent.js";
import { Bindings, loadTree, Population, type Watcher } from "../../src/index.js";
import { haltFor, think } from "../../src/interpreter/ticking.js";
import { Run } from "../../src/run.js";
import { ProgramChange } from "../../src/state/program-change.js";
import type { Case, Engine, Trace } from "./case.js";

/** Runs a case that is one tree with scripted leaves. */
export function traceTree(plan: Case, engine: Engine): Trace {
  const lines = traceAlone(plan, engine);
  const withoutStatus = lines.map((line) => line.replace(/=> \w+$/, ""));
  assert.deepEqual(traceInPopulation(plan, engine), withoutStatus);
  return { lines, save: "" };
}

const letter = (script: string, tick: number) => script[Math.min(tick, script.length - 1)];

function scriptedLeaves(leaves: Case["leaves"], events: string[], tick: () => number): Bindings<unknown> {
  const bindings = new Bindings<unknown>();
  for (const { name, kind, script } of leaves) {
    const now = () => letter(script, tick());
    if (kind === "condition") bindings.condition(name, () => now() === "S");
    else if (kind === "action") bindings.action(name, () => events.push(`run ${name}`) > 0 && now() === "S");
    else {
      bindings.task(name, {
        canStart: () => now() !== "D",
        start: () => events.push(`start ${name}`),
        tick() {
          events.push(`tick ${name}`);
          if (now() === "S") return "success";
          return now() === "F" ? "failure" : "running";
        },
        halt: () => events.push(`halt ${name}`),
      });
    }
  }
  return bindings;
}

/** Now and then it forces the result of a node that is not the root. */
function tracingWatcher(events: string[], tick: () => number): Watcher {
  return {
    visiting({ path, parent }) {
      events.push(`visit ${path}`);
      if (tick() % 9 !== 4 || parent === "" || path.charCodeAt(path.length - 1) % 4 !== 0) return undefined;
      return tick() % 2 === 0 ? "success" : "failure";
    },
    guarded: ({ path }, entering, admitted) => events.push(`guard ${path} ${entering} ${admitted}`),
    noted({ path }, why) {
      // Each language words its own errors.
      const text = why.template.startsWith("It failed with an error") ? why.template : why.toString();
      events.push(`note ${path} ${text.replace(/\n/g, " ")}`);
    },
    returned: ({ path }, entering, status) => events.push(`return ${path} ${entering} ${status.toUpperCase()}`),
    halted: ({ path }) => events.push(`halted ${path}`),
  };
}

function traceAlone(plan: Case, engine: Engine): string[] {
  const events: string[] = [];
  let tick = 0;
  const bindings = () => scriptedLeaves(plan.leaves, events, () => tick);
  let program = loadTree(plan.bundle, plan.tree, engine.prepare(bindings()));
  engine.loaded(program);
  const agent = new Agent(0, {}, program);
  const run = new Run(plan.seed, {
    agent: (id) => (id === 0 ? agent : undefined),
    entity: () => undefined,
    fault: () => {},
    log: (_agent, _node, message) => events.push(`log ${message}`),
  });
  const lines: string[] = [];
  for (; tick < plan.ticks; tick++) {
    agent.watch(plan.watch ? tracingWatcher(events, () => tick) : engine.watcherIn(tick));
    // The clock is still that of the tick before. The edited tree has no generated source.
    if (tick === plan.reloadAt) {
      const edited = loadTree(plan.edited[0], plan.tree, bindings());
      const change = new ProgramChange(program, edited);
      haltFor(run, agent, change);
      agent.moveTo(change);
      program = edited;
    }
    for (const { name, script } of plan.inputs) agent.set(name, letter(script, tick) === "1");
    run.advanceClock(Math.round((tick / plan.tickRate) * 1e6));
    const status = think(run, agent).toUpperCase();
    run.deliver();
    lines.push(`${tick}: ${events.length > 0 ? `${events.splice(0).join(", ")} ` : ""}=> ${status}`);
  }
  return lines;
}

/** As `traceAlone`, through a `Population` and so through the generated loop over agents, which tells no status. */
function traceInPopulation(plan: Case, engine: Engine): string[] {
  const events: string[] = [];
  let tick = 0;
  const bindings = () => scriptedLeaves(plan.leaves, events, () => tick);
  const program = loadTree(plan.bundle, plan.tree, engine.prepare(bindings()));
  const population = new Population(plan.seed);
  population.onFault = () => {};
  population.onLog = (message) => events.push(`log ${message}`);
  const agent = population.add(0, {}, program);
  const lines: string[] = [];
  for (; tick < plan.ticks; tick++) {
    agent.watch(plan.watch ? tracingWatcher(events, () => tick) : engine.watcherIn(tick));
    if (tick === plan.reloadAt) population.reload(program, loadTree(plan.edited[0], plan.tree, bindings()));
    for (const { name, script } of plan.inputs) agent.set(name, letter(script, tick) === "1");
    population.tick(tick / plan.tickRate);
    lines.push(`${tick}: ${events.length > 0 ? `${events.splice(0).join(", ")} ` : ""}`);
  }
  return lines;
}
