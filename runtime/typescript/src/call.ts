import type { Op, Slot } from "./bundle/program-data.js";
import { boxing, type Evaluator, type Linker } from "./interpreter/evaluator.js";
import type { Code, Run } from "./run.js";
import type { Status } from "./status.js";
import { ANY, misfit, type Type } from "./type.js";
import type { Point, Value } from "./value.js";

/** One argument of a call, with its code in both forms. @internal */
export class Argument {
  readonly name: string;
  readonly form: Type["form"];
  readonly value: Code;

  constructor(
    name: string,
    readonly type: Type,
    readonly evaluate: Evaluator,
  ) {
    this.name = interned(name);
    this.form = type.form;
    this.value = boxing(type, evaluate);
  }

  static of(name: string, op: Op, linker: Linker): Argument {
    return new Argument(name, op.type, linker.link(op));
  }
}

/** A property's name is the same object as a literal in the game's code, so the two are compared at once. */
const interned = (name: string): string => Object.keys({ [name]: true })[0];

const ignore = (): void => {};
const NO_ARGUMENT = new Argument("", ANY, ignore);

/** Gives a game's leaf or function its agent and arguments. Do not keep it. Each read evaluates the argument again. */
export class Call<G> {
  /** It is set before each call. @internal */
  run = undefined as unknown as Run;
  /** The first input again. An optimizer sees through a field that never changes, but not through an array. */
  private readonly first: Argument;
  private numberToWrite: Value = Number.NaN;
  private readonly setters = new Map<string, (value: Value) => void>();

  /** @internal */
  constructor(
    private readonly randomId: number,
    private readonly inputs: readonly Argument[],
    private readonly outputs: ReadonlyMap<string, Slot | undefined> = new Map(),
    /** The cell of each of a task's slots. */
    private readonly slots: readonly number[] = [],
  ) {
    this.first = inputs[0] ?? NO_ARGUMENT;
    outputs.forEach((slot, name) => {
      if (slot) this.setters.set(name, this.setterOf(slot, name));
    });
  }

  /** Prepares it for one call. @internal */
  during(run: Run): this {
    this.run = run;
    return this;
  }

  /** A call like this one, with other code for the arguments of some indexes. @internal */
  withArguments(codes: ReadonlyMap<number, Evaluator>): Call<G> {
    const inputs = this.inputs.map(({ name, type, evaluate }, i) => new Argument(name, type, codes.get(i) ?? evaluate));
    return new Call(this.randomId, inputs, this.outputs, this.slots);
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
    return this.input(name).value(this.run);
  }

  /** A number argument, or an entity as its id. */
  number(name: string): number {
    return this.compute(name, "number").x;
  }

  bool(name: string): boolean {
    return this.value(name) as boolean;
  }

  text(name: string): string {
    return this.value(name) as string;
  }

  point(name: string): Point {
    const { x, y } = this.compute(name, "point");
    return { x, y };
  }

  /** Writes to the key that an output argument names, if the designer gave one. */
  set(output: string, value: Value): void {
    this.setter(output)(value);
  }

  /** The function that does what `set` does for one output. It is made once, so asking for it allocates nothing. */
  setter(output: string): (value: Value) => void {
    return this.setters.get(output) ?? ignore;
  }

  /** One of a task's own slots. They are 0 when it starts. */
  slot(index: number): number {
    return this.run.agent.cells[this.cellOf(index)];
  }

  setSlot(index: number, value: number): void {
    this.run.agent.cells[this.cellOf(index)] = value;
  }

  /** @internal */
  clearSlots(): void {
    for (let i = 0; i < this.slots.length; i++) this.run.agent.cells[this.slots[i]] = 0;
  }

  /** A repeatable random number from 0 up to 1. Within a tick, give each one its own `draw` number. */
  random(draw: number): number {
    return this.run.roll(this.randomId, draw);
  }

  /** Leaves a number or a point in the run. Its callers are then small enough to be inlined, and so allocate nothing. */
  private compute(name: string, form: Type["form"]): Run {
    const { first, run } = this;
    if (first.name === name && first.form === form) first.evaluate(run);
    else this.inputOfForm(name, form).evaluate(run);
    return run;
  }

  private inputOfForm(name: string, form: Type["form"]): Argument {
    const input = this.input(name);
    if (input.form !== form) throw notOfForm(input, form);
    return input;
  }

  private input(name: string): Argument {
    const { inputs } = this;
    for (let i = 0; i < inputs.length; i++) if (inputs[i].name === name) return inputs[i];
    throw noArgument(name);
  }

  private cellOf(index: number): number {
    if (!(index in this.slots)) throw new Error(`There is no slot ${index}; ask for more with \`slots\`.`);
    return this.slots[index];
  }

  private setterOf(slot: Slot, name: string): (value: Value) => void {
    const { type, index } = slot;
    if (type.form !== "number") return (value) => this.run.agent.writeChecked(slot, value, name);
    const write = () => {
      const value = this.numberToWrite;
      if (typeof value !== "number" || Number.isNaN(value)) throw misfit(value, type, name);
      this.run.agent.words[index] = value;
    };
    // A function this small is always inlined, so the number need not be allocated to be passed to it.
    return (value) => {
      this.numberToWrite = value;
      write();
    };
  }
}

const noArgument = (name: string) => new Error(`There is no argument \`${name}\`.`);
const notOfForm = ({ name, type }: Argument, form: string) => new Error(`\`${name}\` is ${type.name}, not ${form}.`);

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
