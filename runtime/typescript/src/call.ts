import { asGameType } from "./agent.js";
import type { Op, Slot } from "./bundle/program-data.js";
import type { GameType } from "./game-type.js";
import type { Evaluator, Linker } from "./interpreter/evaluator.js";
import { boxing } from "./interpreter/evaluator.js";
import { unknownName } from "./names.js";
import type { Code, Run } from "./run.js";
import { misfit } from "./state/game-values.js";
import type { Status } from "./status.js";
import { requireStatus } from "./status.js";
import type { Type } from "./type.js";
import { ANY, NUMBER, text } from "./type.js";
import type { AnyValue, Point3, Value } from "./value.js";

/** One argument of a call, with its code in both forms. @internal */
export class Argument {
  readonly name: string;
  readonly form: Type["form"];
  readonly value: Code<AnyValue>;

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
  private numberToWrite: AnyValue = Number.NaN;
  private readonly setters = new Map<string, (value: AnyValue) => void>();

  /** @internal */
  constructor(
    private readonly randomId: number,
    private readonly inputs: readonly Argument[],
    /** The path of the leaf that makes the call. A function has none. */
    private readonly path: string | undefined = undefined,
    private readonly outputs: ReadonlyMap<string, Slot | undefined> = new Map(),
    /** The cell of each of a task's slots. */
    private readonly slots: readonly number[] = [],
  ) {
    this.first = inputs[0] ?? NO_ARGUMENT;
    outputs.forEach((slot, name) => {
      this.setters.set(name, slot ? this.setterOf(slot, name) : ignore);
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
    return new Call(this.randomId, inputs, this.path, this.outputs, this.slots);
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

  /** The seconds since the agent last thought. In a first tick, that is one tick at the project's rate. */
  dt(): number {
    return this.run.dtMicros / 1e6;
  }

  value(name: string): Value;
  /** An argument of one of the game's types. None is `undefined`. */
  value<T>(name: string, type: GameType<T>): T | undefined;
  value(name: string, type?: GameType<unknown>): unknown {
    return asGameType(this.input(name).value(this.run), type, name);
  }

  /** A number argument, or an entity as its id. */
  number(name: string): number {
    return this.compute(name, "number").x;
  }

  bool(name: string): boolean {
    return this.inputOfForm(name, "bool").value(this.run) as boolean;
  }

  /** A text or enum argument. Any other is given as it reads inside text. */
  text(name: string): string {
    const { value, type } = this.input(name);
    return text(value(this.run), type);
  }

  point(name: string): Point3 {
    const { x, y, z } = this.compute(name, "point");
    return { x, y, z };
  }

  /** Writes to the key that an output argument names, if the designer gave one. */
  set(output: string, value: AnyValue): void {
    this.setter(output)(value);
  }

  /** The function that does what `set` does for one output. It is made once, so asking for it allocates nothing. */
  setter(output: string): (value: AnyValue) => void {
    const setter = this.setters.get(output);
    if (setter === undefined) throw unknownName(output, "output", this.setters.keys());
    return setter;
  }

  /** The object that this leaf has kept for this agent. A task has none when it starts, and it is dropped when the task ends. */
  state<T>(): T | undefined {
    return this.run.agent.stateAt(this.statePath()) as T | undefined;
  }

  /** Keeps an object for this leaf and this agent. Snapshots and saves hold it only if it is of a type from `Bindings.type`. */
  setState(state: unknown): void {
    this.run.agent.setState(this.statePath(), state);
  }

  /** One of a task's own slots. They are 0 when it starts. */
  slot(index: number): number {
    return this.run.agent.cells[this.cellOf(index)];
  }

  setSlot(index: number, value: number): void {
    if (typeof value !== "number") throw misfit(value, NUMBER, "a slot");
    this.run.agent.cells[this.cellOf(index)] = value;
  }

  /** @internal */
  clearSlots(): void {
    for (let i = 0; i < this.slots.length; i++) this.run.agent.cells[this.slots[i]] = 0;
  }

  /** Takes the status with which a task's tick has ended it. @internal */
  finish(status: Status): Status {
    requireStatus(status);
    this.forgetState();
    return status;
  }

  /** @internal */
  forgetState(): void {
    this.run.agent.forgetState(this.path as string);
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

  private statePath(): string {
    if (this.path === undefined) throw new Error("A function cannot keep a state.");
    return this.path;
  }

  private inputOfForm(name: string, form: Type["form"]): Argument {
    const input = this.input(name);
    if (input.form !== form) throw notOfForm(input, form);
    return input;
  }

  private input(name: string): Argument {
    const { inputs } = this;
    for (let i = 0; i < inputs.length; i++) if (inputs[i].name === name) return inputs[i];
    throw noArgument(name, inputs);
  }

  private cellOf(index: number): number {
    if (!(index in this.slots)) throw new Error(`There is no slot ${index}; ask for more with \`slots\`.`);
    return this.slots[index];
  }

  private setterOf(slot: Slot, name: string): (value: AnyValue) => void {
    const { type, index } = slot;
    if (type !== NUMBER) return (value) => this.run.agent.writeChecked(slot, value, name);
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

const noArgument = (name: string, inputs: readonly Argument[]) =>
  unknownName(
    name,
    "argument",
    inputs.map((input) => input.name),
  );
const notOfForm = ({ name, type }: Argument, form: string) => new Error(`\`${name}\` is ${type.name}, not ${form}.`);

/** A game's leaf that takes time. One object serves every agent, so it keeps its run state in slots or in a state object. */
export interface Task<G> {
  /** How many numbers of run state it needs in each agent. */
  readonly slots?: number;
  /** Must have no side effects. If it returns false, the node fails and nothing is started. */
  canStart?(call: Call<G>): boolean;
  start?(call: Call<G>): void;
  /** Called in the tick of `start`, and then once a tick. */
  tick(call: Call<G>): Status;
  /** Called exactly once if the task is stopped before it finishes, or if its `tick` throws. After a load it may come before `loaded`. */
  halt?(call: Call<G>): void;
  /**
   * Called before the next `tick` if the task was running in a saved game or a snapshot that has been restored. Ask the game
   * again for whatever it was waiting for. It has no state object, unless that has a codec.
   */
  loaded?(call: Call<G>): void;
  /** Called before the next `tick` if the task has run on through a reload. Its arguments may have changed. */
  reloaded?(call: Call<G>): void;
}
