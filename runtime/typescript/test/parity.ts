import { readFileSync, writeFileSync } from "node:fs";
import { Agent } from "../src/agent.js";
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
  type Value,
} from "../src/index.js";
import { Run } from "../src/run.js";

// Runs each case that is named on the command line, and writes its trace beside it. ParityCheck in editor/tools compares it with Java's.

interface Case {
  bundle: Bundle;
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

function traceTree({ bundle, seed, ticks, tickRate, tree, leaves, inputs }: Case): string[] {
  const events: string[] = [];
  const bindings = new Bindings<unknown>();
  let tick = 0;
  for (const { name, kind, script } of leaves) {
    const now = () => letter(script, tick);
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
  const program = loadTree(bundle, tree, bindings);
  const agent = new Agent(0, {}, program);
  const run = new Run(seed, {
    agent: (id) => (id === 0 ? agent : undefined),
    entity: () => undefined,
    fault: () => {},
    log: (_agent, message) => events.push(`log ${message}`),
  });
  const lines: string[] = [];
  for (; tick < ticks; tick++) {
    for (const { name, script } of inputs) agent.set(name, letter(script, tick) === "1");
    run.tick = tick;
    run.now = Math.round((tick / tickRate) * 1e6);
    const status = run.think(agent, program.root).toUpperCase();
    run.deliver();
    lines.push(`${tick}: ${events.length > 0 ? `${events.splice(0).join(", ")} ` : ""}=> ${status}`);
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

function traceLife({ bundle, seed, ticks, creatures, rules, cap }: Case): string[] {
  const lines: string[] = [];
  const field = new TestField(lines);
  const life: Life = new Life(
    bundle,
    field,
    seed,
    gameBindings(() => life),
  );
  life.births.cap = cap;
  life.onEvent = ({ tick, kind, being, other, what, amount, at }: LifeEvent) =>
    lines.push(show([tick, kind, being?.id ?? -1, other, kind === "fault" ? "" : what, amount, at]));
  life.spawners.use(rules.map((rule) => ({ rule })));
  for (const { creature, rule, at } of creatures) life.births.spawn(creature, at, { rule });
  for (; field.tick < ticks; field.tick++) {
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

for (const path of process.argv.slice(2)) {
  const read: Case = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(`${path}.typescript`, (read.tree === "" ? traceLife(read) : traceTree(read)).join("\n"));
}
