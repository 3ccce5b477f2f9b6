import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, mock, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { DebugSession } from "../src/debug/node.js";
import { type Being, Bindings, LambdaNode, Life, loadTree, OpenField, Population } from "../src/index.js";
import { bits } from "../src/random-hash.js";
import { bundleOf, sourceOf } from "./exports.js";
import { FakeSocket, recordsIn, ticksIn } from "./fake-editor.js";

// Debug sessions, against a socket and timers that the tests control. TypeScriptLinkCheck has the real editor.

const { GameTrees } = await sourceOf("guard", "game-trees");
const ADDRESS = "ws://127.0.0.1:1/token";
const sourcesOf = (project: string) => readFileSync(`${project}/sources.json`, "utf8");
const editTo = (project: string) => ({
  do: "edit",
  bundle: JSON.stringify(bundleOf(project)),
  sources: sourcesOf(project),
});
const warnings: string[] = [];

beforeEach(() => {
  Object.assign(globalThis, { WebSocket: FakeSocket });
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(console, "warn", (warning: string) => warnings.push(warning));
  warnings.length = 0;
});
afterEach(() => mock.reset());

const bindings = <G>() =>
  new Bindings<G>()
    .property("courage", () => -2)
    .action("shout", () => true)
    .task("walk", () => "running")
    .node("counting", (site) => new LambdaNode(site, (run) => site.children[0].tick(run)));

/** Guards on generated code, whose game has a clock of its own. They wait for 2 s, and then walk. */
function guards(count = 1) {
  const brain = loadTree(bundleOf("guard"), "guard", GameTrees.use(bindings()));
  const population = new Population<unknown>(0);
  for (let id = 0; id < count; id++) population.add(id, {}, brain);
  const session = new DebugSession(population, sourcesOf("guard"));
  let frames = 0;
  const tick = (times = 1) => {
    for (let i = 0; i < times; i++) population.tick(frames++ / 10);
    mock.timers.tick(10);
  };
  const running = (id = 0) => population.find(id)?.runningNodes().pop()?.id;
  return { brain, population, session, tick, running };
}

function linkedGuards(count = 1) {
  const game = guards(count);
  game.session.link(ADDRESS);
  const socket = FakeSocket.latest.open();
  game.tick();
  return { ...game, socket };
}

test("it tries again until the editor is there, and greets it", () => {
  const { session, tick } = guards();
  session.named("watch").link(ADDRESS);
  const first = FakeSocket.latest;
  first.emit("error");
  tick();
  mock.timers.tick(500);
  assert.notEqual(FakeSocket.latest, first);
  const socket = FakeSocket.latest.open();
  tick();
  assert.equal(socket.records.map(({ kind }) => kind).join(""), "HFSTS");
  assert.equal(socket.last("H").name, "watch");
  assert.deepEqual(socket.last("S").bound, { guard: ["counting", "courage", "shout", "walk"] });
});

test("no timer runs out during a pause, and a step runs so many ticks", () => {
  const { population, session, tick, running, socket } = linkedGuards();
  socket.command({ do: "pause" });
  tick(100);
  socket.command({ do: "step", ticks: 3 });
  tick(100);
  assert.deepEqual([population.ticks, population.seconds, running(), session.isPaused], [4, 0.3, "pause", true]);
  socket.command({ do: "resume" });
  tick(17);
  assert.deepEqual([population.seconds, running()], [2, "round"]);
});

test("a game that a silent editor has paused resumes, and forgets what was forced", () => {
  const { population, tick, running, socket } = linkedGuards();
  const force = { file: "guard.tree.json", node: "pause", agent: 0, result: "success" };
  socket.command({ do: "pause" }, { do: "watch", agents: [0], forces: [force] });
  for (let second = 0; second < 10; second++) {
    socket.command({ do: "beat" });
    mock.timers.tick(1000);
    tick();
  }
  assert.equal(population.ticks, 1);
  mock.timers.tick(5000);
  tick();
  assert.deepEqual([socket.isClosed, population.ticks, running()], [true, 2, "pause"]);
  assert.equal(population.find(0)?.watcher, undefined);
});

test("the game's own watcher is still told, and gets its agent back", () => {
  const { population, session, tick, socket } = linkedGuards();
  const visits: string[] = [];
  const watcher = { visiting: ({ id }: { id: string }) => void visits.push(id) };
  population.find(0)?.watch(watcher);
  socket.command({ do: "watch", agents: [0] });
  tick();
  session.close();
  assert.deepEqual(visits, ["duty", "pause"]);
  assert.equal(population.find(0)?.watcher, watcher);
});

test("a walker goes on after a step, and stops at the first tick that is skipped", () => {
  const walks: string[] = [];
  const world = {
    positions: { position: () => ({ x: 0, y: 0 }) },
    navigation: {
      request: () => void walks.push("walk"),
      poll: () => "moving" as const,
      stop: () => void walks.push("stop"),
    },
  };
  const population = new Population<object>(0);
  population.add(0, {}, loadTree(bundleOf("scout"), "walker", new Bindings<object>().world(world)));
  new DebugSession(population, sourcesOf("scout")).link(ADDRESS);
  FakeSocket.latest.open().command({ do: "step", ticks: 1 });
  population.tick(0);
  assert.deepEqual(walks, ["walk"]);
  population.tick(0.1);
  population.tick(0.2);
  assert.deepEqual(walks, ["walk", "stop"]);
});

test("ticks for an editor that reads nothing are dropped, up to the start of a segment", () => {
  const { tick, socket } = linkedGuards(200);
  socket.bufferedAmount = 1;
  tick(8000);
  assert.equal(ticksIn(socket.records).length, 1);
  socket.bufferedAmount = 0;
  mock.timers.tick(10);
  assert.ok(socket.bytes < 8.1 * 2 ** 20);
  const before = ticksIn(socket.records).length;
  tick(64);
  assert.deepEqual(ticksIn(socket.records)[before], { ticks: 8001 + 64, startsSegment: true });
});

test("a live edit runs no stale source, reaches agents that come later, and gives way to the game's own reload", () => {
  const { brain, population, tick, running, socket } = linkedGuards();
  socket.command(editTo("edited"));
  tick(10);
  assert.equal(running(), "march");
  assert.deepEqual(socket.last("F"), JSON.parse(sourcesOf("edited")));
  population.add(1, {}, brain);
  tick(11);
  assert.equal(running(1), "march");

  population.add(2, {}, brain);
  const reloaded = loadTree(bundleOf("guard"), "guard", bindings());
  population.reload(brain, reloaded);
  tick();
  assert.ok(Array.from(population.agents.values()).every(({ layout }) => layout === reloaded));
  assert.deepEqual(socket.last("F"), JSON.parse(sourcesOf("guard")));
});

test("closing a session gives a population the game's programs back", () => {
  const { brain, population, session, tick, socket } = linkedGuards();
  socket.command(editTo("edited"));
  tick();
  session.close();
  assert.equal(population.find(0)?.layout, brain);
});

test("a Life on generated code takes a live edit, and then its own bundle again", () => {
  const life = new Life(bundleOf("guard"), new OpenField(0.05), 0, GameTrees.use(bindings<Being>()));
  const sentry = life.births.spawn("sentry", { x: 0, y: 0 }) as Being;
  new DebugSession(life, sourcesOf("guard")).link(ADDRESS);
  const socket = FakeSocket.latest.open();
  const bundle = structuredClone(bundleOf("guard"));
  for (const program of bundle.programs) Object.assign(program, { fingerprint: program.fingerprint ^ 1 });
  socket.command({ ...editTo("guard"), bundle: JSON.stringify(bundle) });
  life.tick(0);
  assert.deepEqual(life.bundle, bundle);
  assert.equal(sentry.compiled.program.root?.generated, undefined);
  life.reload(bundleOf("guard"));
  assert.notEqual(sentry.compiled.program.root?.generated, undefined);
});

test("a command that cannot be carried out is refused, and changes nothing", () => {
  const { brain, population, tick, socket } = linkedGuards();
  const refusalOf = (command: object) => {
    socket.command(command);
    tick();
    return socket.last("R").why;
  };
  assert.match(refusalOf({ do: "set", agent: 7, key: "pace", value: 1 }), /has gone/);
  assert.match(refusalOf({ do: "set", agent: 0, key: "pace", value: "quick" }), /`pace` cannot hold/);
  assert.match(refusalOf({ do: "fly" }), /no command `fly`/);
  assert.match(refusalOf({ ...editTo("edited"), bundle: "{}" }), /not a bundle/);
  assert.match(refusalOf({ ...editTo("edited"), sources: "" }), /sources\.json/);
  assert.match(refusalOf(editTo("scout")), /no tree named `guard`/);
  assert.deepEqual([population.find(0)?.layout === brain, population.find(0)?.get("pace")], [true, 1]);
  socket.command({ do: "set", agent: 0, key: "post", value: [1, 2] }, { do: "set", agent: 0, key: "mood" });
  tick();
  assert.deepEqual([population.find(0)?.get("post"), population.find(0)?.get("mood")], [{ x: 1, y: 2, z: 0 }, ""]);
});

test("what is no command, or is one too many, drops the link", () => {
  for (const messages of [["[1]"], ["{"], [new Uint8Array(1)], Array(1001).fill('{"do": "pause"}')]) {
    const { population, tick, socket } = linkedGuards();
    for (const data of messages) socket.emit("message", data);
    tick();
    assert.deepEqual([socket.isClosed, population.ticks], [true, 2]);
    assert.match(warnings.splice(0).join(), /^The editor has sent .*, so the link is dropped\.$/);
  }
});

test("commands with members of any shape never make a tick throw", () => {
  const { tick, socket } = linkedGuards(3);
  const names = ["agents", "breakpoints", "forces", "agent", "file", "node", "on", "result", "ticks", "key", "value"];
  const atoms = [
    null,
    true,
    0,
    1,
    -1,
    0.5,
    1e300,
    "9007199254740993",
    "guard.tree.json",
    "pause",
    "start",
    "post",
    "pace",
  ];
  let draws = 0;
  const pick = <T>(items: readonly T[]) => items[(bits(0, 0, 0, 0, draws++) >>> 0) % items.length];
  const object = (depth: number): object => Object.fromEntries(names.map((name) => [name, value(depth - 1)]));
  const list = (depth: number) => [value(depth - 1), value(depth - 1)];
  const value = (depth: number): unknown =>
    depth === 0 ? pick(atoms) : pick([object, list, () => pick(atoms)])(depth);
  for (let i = 0; i < 1000; i++) {
    socket.command({ do: pick(["watch", "set", "step", "edit", "resume"]), ...object(3) });
    tick();
  }
  assert.equal(socket.isClosed, false);
});

test("keepLast keeps whole segments, for a Blob or a file", async () => {
  const { session, tick } = guards();
  session.keepLast(5);
  tick(300);
  session.write("kept/last.dwrec");
  const unpacked = gunzipSync(await (await session.toBlob()).arrayBuffer());
  assert.deepEqual(gunzipSync(readFileSync("kept/last.dwrec")), unpacked);
  const records = recordsIn(unpacked);
  assert.equal(records[0].kind + records[1].kind, "HF");
  assert.deepEqual([ticksIn(records)[0], ticksIn(records).length], [{ ticks: 193, startsSegment: true }, 108]);
});

test("a recording has every tick of a game that has crashed", () => {
  const game = `
    import { Population } from "deadwood";
    import { DebugSession } from "deadwood/debug";
    const population = new Population(0);
    new DebugSession(population, { deadwood: "sources", files: {} }).record("crash.dwrec");
    for (let tick = 0; tick < 70; tick++) population.tick(tick);
    throw new Error("crash");`;
  assert.match(spawnSync(process.execPath, ["--input-type=module", "-e", game]).stderr.toString(), /Error: crash/);
  assert.equal(ticksIn(recordsIn(gunzipSync(readFileSync("crash.dwrec")))).length, 70);
});

test("a mistake in setting a session up is an error that names it", async () => {
  const { population, session } = guards();
  assert.throws(() => new DebugSession(population, sourcesOf("guard")), /has a DebugSession already/);
  assert.throws(() => new DebugSession(new Population(0), bundleOf("guard")), /sources\.json/);
  assert.throws(
    () => session.link("http://127.0.0.1:1/secret"),
    (error: Error) => /editor's address/.test(error.message) && !error.message.includes("secret"),
  );
  assert.throws(() => session.keepLast(0), /more than 0/);
  await assert.rejects(session.toBlob(), /keepLast first/);
  session.link(null).link("").close();
  assert.throws(() => session.link(ADDRESS), /is closed/);
});
