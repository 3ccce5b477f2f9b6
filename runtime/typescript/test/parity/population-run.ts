import { type Agent, Bindings, type GameType, loadTree, Population, type Program, type Task } from "../../src/index.js";
import { type Case, type Engine, record, row, type Trace } from "./case.js";
import { ScriptedGame } from "./scripted-game.js";
import { ScriptedSpace } from "./scripted-space.js";

/** The keys that every random tree has. */
const KEYS = ["foe", "home", "moods", "n", "on", "scores", "temper", "trail", "word", "words"];

class Path {
  constructor(readonly steps: number) {}

  /** As Java writes its record. */
  toString(): string {
    return `Path[steps=${this.steps}]`;
  }
}

const PATH: GameType<Path> = {
  is: (value) => value instanceof Path,
  encode: ({ steps }) => `p${steps}`,
  decode: (text) => new Path(Number(text.slice(1))),
};

/** Runs a case that is one tree with world verbs, as `PopulationRun` in editor/tools does. */
export class PopulationRun {
  private readonly lines: string[] = [];
  private readonly ground = new ScriptedSpace(this.lines);
  private readonly game = new ScriptedGame(this.ground, this.lines);
  private readonly player = this.game.add({ x: 5, y: 5, z: 0.75 });
  private population: Population<number>;
  private program: Program;
  private save = "";

  constructor(
    private readonly plan: Case,
    private readonly engine: Engine,
  ) {
    this.population = this.start(plan.seed);
    this.program = this.compile(false);
  }

  trace(): Trace {
    const { ground, game, lines } = this;
    for (let i = 0; i < 5; i++) this.addAgent(i);
    const session = record(this.plan, this.population);
    for (; ground.tick < this.plan.ticks; ground.tick++) {
      this.replaceState();
      const { population } = this;
      const agents = Array.from(population.agents.values());
      for (const [index, agent] of agents.entries()) this.direct(agent, index);
      if (ground.tick % 25 === 12) {
        population.remove(agents[1].id);
        game.destroy(agents[1].id);
        this.addAgent(ground.tick % 7);
      }
      population.tick(ground.tick / 20);
      game.move();
      if (ground.tick % 10 === 9) for (const agent of population.agents.values()) lines.push(this.describe(agent));
    }
    session?.close();
    return { lines, save: this.save };
  }

  private start(seed: number): Population<number> {
    const population = new Population<number>(seed);
    population.addWithoutBrain(this.player, this.player);
    population.onLog = (message, { id }) => this.lines.push(`agent ${id}: ${message}`);
    population.onFault = (_message, _error, { id }, { path }) => this.lines.push(`fault ${id} ${path}`);
    return population;
  }

  private addAgent(place: number): void {
    const id = this.game.add({ x: 2 + place * 2, y: 4 + (place % 3), z: place % 2 });
    this.population.add(id, id, this.program);
  }

  /** The walks of the old population are stopped by pausing it. */
  private replaceState(): void {
    const { plan, ground, population } = this;
    const reloads = ground.tick === plan.reloadAt;
    if (ground.tick === plan.saveAt) {
      this.save = population.save();
      for (const agent of population.agents.values()) population.pause(agent);
      this.population = this.start(12345);
      this.program = this.compile(reloads);
      this.population.load(plan.save, (id) => id, [this.program]);
    } else if (reloads) {
      const edited = this.compile(true);
      population.reload(this.program, edited);
      this.program = edited;
    }
  }

  private direct(agent: Agent<number>, index: number): void {
    const { population } = this;
    const { tick } = this.ground;
    agent.watch(this.engine.watcherIn(tick));
    if (tick % 30 === 5) population.thinkEvery(agent, 1 + ((index + Math.floor(tick / 30)) % 4));
    if (tick % 15 === 0 && (index + tick / 15) % 5 === 0) population.pause(agent);
    else if (tick % 15 === 0) population.resume(agent);
    if ((tick + index) % 7 < 3) agent.send("ping", tick);
  }

  private compile(isEdited: boolean): Program {
    const bindings = new Bindings<number>()
      .world(this.game.world())
      .type("path", PATH)
      .action("plan", (call) => {
        call.set("into", call.random(0) < 0.2 ? undefined : new Path(2 + Math.floor(call.random(1) * 6)));
        return true;
      })
      .task("follow", follow(this.lines));
    if (isEdited) return loadTree(this.plan.edited[0], "main", bindings);
    const program = loadTree(this.plan.bundle, "main", this.engine.prepare(bindings));
    this.engine.loaded(program);
    return program;
  }

  private describe(agent: Agent<number>): string {
    const { game } = this;
    const { id } = agent;
    const running = agent.runningNodes().map(({ path }) => path);
    return row(
      id,
      game.position(id),
      game.facing(id),
      game.health(id),
      running,
      KEYS.map((key) => agent.get(key)),
    );
  }
}

/** It keeps what is left of its path as its state object, and adds up its time in a slot. */
const follow = (lines: string[]): Task<number> => ({
  slots: 1,
  start: (call) => call.setState(call.value("path", PATH)),
  tick(call) {
    const left = call.state<Path>();
    call.setSlot(0, call.slot(0) + call.dt());
    if (left && left.steps > 0) {
      call.setState(new Path(left.steps - 1));
      return "running";
    }
    lines.push(`followed ${row(call.id, left !== undefined, call.slot(0))}`);
    return left ? "success" : "failure";
  },
  loaded: (call) => lines.push(`loaded ${call.id}`),
  reloaded: (call) => lines.push(`reloaded ${call.id}`),
});
