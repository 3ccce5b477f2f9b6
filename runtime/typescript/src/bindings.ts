import { LambdaNode, type Node, type NodeFactory, TaskNode } from "./node.js";
import type { CodeFactory } from "./operators.js";
import { mix } from "./random-hash.js";
import { type Code, type Run, type Status, statusOf } from "./run.js";
import type { Site } from "./site.js";
import { checkedCopy, copyOf, NONE, type Point, type Value } from "./value.js";

/** Gives a game's leaf or function its agent and arguments. Do not keep it. Each read evaluates the argument again. */
export class Call<G> {
  private run!: Run;

  /** @internal */
  constructor(
    private readonly randomId: number,
    private readonly inputs: ReadonlyMap<string, Code>,
    private readonly site?: Site,
    private readonly firstSlot = 0,
    private readonly slots = 0,
  ) {}

  /** Prepares it for one call. @internal */
  during(run: Run): this {
    this.run = run;
    return this;
  }

  /** The game's object for this agent. */
  get self(): G {
    return this.run.agent.owner as G;
  }

  get id(): number {
    return this.run.agent.id;
  }

  get seconds(): number {
    return this.run.now / 1e6;
  }

  value(name: string): Value {
    const code = this.inputs.get(name);
    if (code === undefined) throw new Error(`There is no argument \`${name}\`.`);
    return code(this.run);
  }

  /** A number argument, or an entity as its id. */
  number(name: string): number {
    return this.value(name) as number;
  }

  bool(name: string): boolean {
    return this.value(name) as boolean;
  }

  text(name: string): string {
    return this.value(name) as string;
  }

  point(name: string): Point {
    return this.value(name) as Point;
  }

  /** Writes to the key that an output argument names, if the designer gave one. */
  set(output: string, value: Value): void {
    const key = this.site?.output(output) ?? -1;
    if (key >= 0) this.run.agent.keys[key] = checkedCopy(value, output);
  }

  /** One of a task's own slots. They are 0 when it starts. */
  slot(index: number): number {
    return this.run.agent.cells[this.cellOf(index)];
  }

  setSlot(index: number, value: number): void {
    this.run.agent.cells[this.cellOf(index)] = value;
  }

  /** A repeatable random number from 0 up to 1. Within a tick, give each one its own `draw` number. */
  random(draw: number): number {
    return this.run.roll(this.randomId, draw);
  }

  private cellOf(index: number): number {
    if (index < 0 || index >= this.slots) throw new Error(`There is no slot ${index}; ask for more with \`slots\`.`);
    return this.firstSlot + index;
  }
}

/** A game's leaf that takes time. One object serves every agent, so it keeps its run state in slots. */
export interface Task<G> {
  /** How many numbers of run state it needs in each agent. */
  readonly slots?: number;
  /** Must have no side effects. If it returns false, the node fails and nothing is started. */
  canStart?(call: Call<G>): boolean;
  start?(call: Call<G>): void;
  /** Called in the tick of `start`, and then once a tick. */
  tick(call: Call<G>): Status;
  /** Called exactly once if the task is stopped before it finishes, or if its `tick` throws. */
  halt?(call: Call<G>): void;
}

/** Connects the names that a game declares to its code. Binding the name of a built-in node replaces it. */
export class Bindings<G> {
  /** @internal */
  readonly nodes = new Map<string, { readonly kind?: string; readonly make: NodeFactory }>();
  /** @internal */
  readonly functions = new Map<string, (parameters: readonly string[]) => CodeFactory>();
  /** @internal */
  readonly properties = new Map<string, CodeFactory>();

  condition(name: string, code: (call: Call<G>) => boolean): this {
    return this.leaf(name, "condition", code);
  }

  /** An action that returns whether it succeeded. */
  action(name: string, code: (call: Call<G>) => boolean): this {
    return this.leaf(name, "action", code);
  }

  task(name: string, task: Task<G>): this {
    const make: NodeFactory = (site) => {
      const slots = task.slots ?? 0;
      const first = site.cell(slots);
      const call = callAt<G>(site, first, slots);
      return new TaskNode(site, {
        canStart: (run) => task.canStart?.(call.during(run)) ?? true,
        start(run) {
          run.agent.cells.fill(0, first, first + slots);
          task.start?.(call.during(run));
        },
        tick: (run) => task.tick(call.during(run)),
        halt: (run) => task.halt?.(call.during(run)),
      });
    };
    this.nodes.set(name, { kind: "task", make });
    return this;
  }

  /** A decorator or composite, or any node written as the built-in ones are. */
  node(name: string, make: (site: Site) => Node): this {
    this.nodes.set(name, { make });
    return this;
  }

  property(name: string, getter: (entity: G) => Value): this {
    this.properties.set(name, (use) => (run) => {
      const id = use.at<number>(0)(run);
      const entity = findEntity(run, id);
      return entity === undefined ? use.blank : copyOf(getter(entity as G));
    });
    return this;
  }

  function(name: string, code: (call: Call<G>) => Value): this {
    this.functions.set(name, (parameters) => ({ row, operands }) => {
      const call = new Call<G>(mix(row.node, row.draw), new Map(parameters.map((each, i) => [each, operands[i]])));
      return (run) => copyOf(code(call.during(run)));
    });
    return this;
  }

  private leaf(name: string, kind: string, code: (call: Call<G>) => boolean): this {
    const make: NodeFactory = (site) => {
      const call = callAt<G>(site);
      return new LambdaNode(site, (run) => {
        if (site.row.takesOver) run.haltPreempted();
        return statusOf(code(call.during(run)));
      });
    };
    this.nodes.set(name, { kind, make });
    return this;
  }
}

function findEntity(run: Run, id: number): unknown {
  if (id === run.agent.id) return run.agent.owner;
  return id === NONE ? undefined : run.host.entity(id);
}

function callAt<G>(site: Site, firstSlot = 0, slots = 0): Call<G> {
  const inputs = new Map(site.row.args.map(({ name }) => [name, site.argument<Value>(name)]));
  return new Call(site.randomId, inputs, site, firstSlot, slots);
}
