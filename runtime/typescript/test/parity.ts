import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Agent } from "../src/agent.js";
import type { BundleRow } from "../src/bundle/rows.js";
import {
  type Area,
  type Being,
  Bindings,
  type Bundle,
  distance,
  LambdaNode,
  Life,
  type LifeEvent,
  loadTree,
  NOWHERE,
  OpenField,
  type Point,
  Population,
  type Program,
  type Value,
  type Watcher,
} from "../src/index.js";
import { Reload } from "../src/interpreter/reload.js";
import { Run } from "../src/run.js";

// Runs cases, and writes each one's trace beside it. TypeScriptParityCheck in editor/tools compares that with Java's.
// The first argument is the engine, and the others are the cases.

/** One way to run a case. */
interface Engine {
  /** Gives bindings the case's generated source, if that is used. */
  prepare<G>(bindings: Bindings<G>): Bindings<G>;
  loaded(program: Program): void;
  watcherIn(tick: number): Watcher | undefined;
}

/** `switching` watches agents in every third tick, so that they change between generated code and the interpreter. */
async function engineFor(name: string, path: string): Promise<Engine> {
  const generates = name !== "interpreter";
  const source = generates ? await import(pathToFileURL(`${path}.js`).href) : undefined;
  return {
    prepare: (bindings) => source?.GameTrees.use(bindings) ?? bindings,
    loaded: ({ root }) => assert.equal(root?.generated !== undefined, generates, `${path} runs on generated code`),
    watcherIn: (tick) => (name === "switching" && tick % 3 === 2 ? {} : undefined),
  };
}

interface Case {
  bundle: BundleRow;
  edited: Bundle[];
  reloadAt: number;
  watch: boolean;
  seed: number;
  ticks: number;
  tickRate: number;
  tree: string;
  leaves: { name: string; kind: string; script: string }[];
  inputs: { name: string; script: string }[];
  creatures: { creature: string; rule: string; at: Point }[];
  rules: string[];
  cap: number;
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

function traceTree(plan: Case, engine: Engine): string[] {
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
    log: (_agent, message) => events.push(`log ${message}`),
  });
  const lines: string[] = [];
  for (; tick < plan.ticks; tick++) {
    agent.watch(plan.watch ? tracingWatcher(events, () => tick) : engine.watcherIn(tick));
    // The clock is still that of the tick before. The edited tree has no generated source.
    if (tick === plan.reloadAt) {
      const edited = loadTree(plan.edited[0], plan.tree, bindings());
      new Reload(program, edited).move(agent, run);
      program = edited;
    }
    for (const { name, script } of plan.inputs) agent.set(name, letter(script, tick) === "1");
    run.tick = tick;
    run.now = Math.round((tick / plan.tickRate) * 1e6);
    const status = run.think(agent, program.root).toUpperCase();
    run.deliver();
    lines.push(`${tick}: ${events.length > 0 ? `${events.splice(0).join(", ")} ` : ""}=> ${status}`);
  }
  return lines;
}

/** As `traceTree`, through a `Population` and so through the generated loop over agents, which tells no status. */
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

const DOOR: Point = { x: 6, y: 6 };

/** A space with a door, water, a roof and a wall. The other engines' tests have the same one. */
class TestField extends OpenField {
  tick = 0;
  private doorStands = true;

  constructor(private readonly lines: string[]) {
    super(1 / 20);
  }

  override difficulty = () => (this.tick < 60 ? "hard" : "normal");
  override date = () => "10-31";
  override hour = () => this.tick / 20;
  override daylight = () => (this.tick % 200 < 150 ? 0 : 1);
  override hasRoof = ({ y }: Point) => y < 4;
  override hasDoor = (at: Point) => this.doorStands && distance(at, DOOR) < 3;
  override waterDepth = ({ x }: Point) => (x < 3 ? 2 : 0);
  override places = (tag: string) => (tag === "" ? [] : [DOOR, { x: 2, y: 9 }, { x: 13, y: 3 }]);
  override canStand = ({ x, y }: Point, width: number) => y < 10 || Math.abs(x - 10) > width + 0.5;
  override bounds = (): Area => [0, 0, 16, 16];
  override canSee = (a: Being, b: Being) => a.position.x < 12 === b.position.x < 12;
  override obstacle = (being: Being) => (this.hasDoor(being.position) ? DOOR : NOWHERE);
  override setAnimation = (being: Being, flag: string, on: boolean) =>
    void this.lines.push(`animate ${being.id} ${flag} ${on}`);
  override breakDoor = () => {
    this.doorStands = false;
  };
}

function show(value: Value | undefined): string {
  if (typeof value === "number") {
    const bytes = Buffer.alloc(8);
    bytes.writeDoubleBE(value);
    if (Number.isNaN(value)) return "NaN";
    return Number.isInteger(value) && Math.abs(value) < 1e9 ? String(value) : bytes.toString("hex");
  }
  if (Array.isArray(value)) return `[${value.map(show).join(" ")}]`;
  return typeof value === "object" ? show([(value as Point).x, (value as Point).y]) : String(value ?? "-");
}

/** One of each thing that a game can bind. */
function gameBindings(life: () => Life): Bindings<Being> {
  return new Bindings<Being>()
    .condition("lucky", (call) => call.random(0) < call.number("odds"))
    .action("measure", (call) => {
      if (call.random(1) < 0.1) throw new Error("clumsy");
      const { self } = call;
      if (call.random(2) < 0.05) life().combat.hurt(self, undefined, 1, "haste");
      if (call.random(3) < 0.05) life().order(self, () => life().combat.hurt(self, undefined, 1, "patience"));
      if (call.random(4) < 0.01) life().births.spawn("bat", DOOR);
      call.set("into", call.point("place").x + call.seconds);
      return call.self.isAlive;
    })
    .task("work", {
      slots: 1,
      tick(call) {
        call.setSlot(0, call.slot(0) + 1);
        return call.slot(0) < call.number("ticks") ? "running" : "success";
      },
    })
    .node("backwards", (site) => new LambdaNode(site, (run) => site.children[site.children.length - 1].tick(run)))
    .property("serial", (being) => being.id * 2)
    .function("jitter", (call) => call.number("around") + call.random(0));
}

function traceLife({ bundle, seed, ticks, creatures, rules, cap }: Case, engine: Engine): string[] {
  const lines: string[] = [];
  const field = new TestField(lines);
  const life: Life = new Life(bundle, field, seed, engine.prepare(gameBindings(() => life)));
  life.births.cap = cap;
  life.onEvent = ({ tick, kind, being, other, what, amount, at }: LifeEvent) =>
    lines.push(show([tick, kind, being?.id ?? -1, other, kind === "fault" ? "" : what, amount, at]));
  life.spawners.use(rules.map((rule) => ({ rule })));
  for (const { creature, rule, at } of creatures) life.births.spawn(creature, at, { rule });
  for (; field.tick < ticks; field.tick++) {
    for (const { agent, compiled } of life.beings.values()) {
      agent.watch(engine.watcherIn(field.tick));
      if (compiled.row.brain !== "") engine.loaded(compiled.program);
    }
    life.tick(field.tick / 20);
    if (field.tick % 10 !== 9) continue;
    for (const it of life.beings.values()) {
      const saved = life.condition.save(it);
      lines.push(
        show([
          it.id,
          it.creature,
          it.phase,
          it.position,
          it.facing,
          it.health,
          it.mount,
          it.isBurning,
          bundle.attributes.map((name) => it.attribute(name)),
          it.compiled.row.variables.map(({ name }) => it.variable(name)),
          it.equipment.map((gear) => (gear ? [gear.item, gear.wear, gear.dropChance, gear.marks] : [])),
          [
            it.opacity,
            it.deathProgress,
            it.isIndexed,
            it.collidesWithCreatures,
            it.collidesWithObstacles,
            it.isAloft,
            it.tiltsWithGround,
          ],
          it.hitDirection ?? [],
          [...saved],
        ]),
      );
    }
    for (const { id, kind, what, amount, at } of life.props.all) lines.push(show([id, kind, what, amount, at]));
  }
  return lines;
}

const [engineName, ...paths] = process.argv.slice(2);
for (const path of paths) {
  const plan: Case = JSON.parse(readFileSync(path, "utf8"));
  const engine = await engineFor(engineName, path);
  const lines = plan.tree === "" ? traceLife(plan, engine) : traceTree(plan, engine);
  writeFileSync(`${path}.${engineName}`, lines.join("\n"));
  if (plan.tree !== "") {
    const withoutStatus = lines.map((line) => line.replace(/=> \w+$/, ""));
    assert.deepEqual(traceInPopulation(plan, engine), withoutStatus, `${path} in a population`);
  }
}
