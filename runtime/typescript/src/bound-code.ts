import { operand } from "./bundle/program-data.js";
import { Argument, Call, type Task } from "./call.js";
import type { NodeCode } from "./interpreter/compiled-node.js";
import { type Evaluator, unboxing } from "./interpreter/evaluator.js";
import type { Use } from "./interpreter/function-code.js";
import type { Run } from "./run.js";
import type { Site } from "./site.js";
import { noStatus, type Status, statusOf } from "./status.js";
import { copyOf, NONE, type Value } from "./value.js";

// The code through which the interpreter calls a game's leaves, properties and functions.

function callAt<G>(site: Site, slots: readonly number[]): Call<G> {
  const { data } = site.node;
  const inputs = Array.from(data.arguments, ([name, op]) => Argument.of(name, op, site.linker));
  return new Call(site.randomId, inputs, data.outputs, slots);
}

/** A game's condition or action. */
export class BoundLeaf<G> implements NodeCode {
  readonly call: Call<G>;

  constructor(
    site: Site,
    readonly leaf: (call: Call<G>) => boolean,
  ) {
    this.call = callAt(site, []);
  }

  tick(run: Run): Status {
    const { leaf } = this;
    return statusOf(leaf(this.call.during(run)));
  }
}

/** A game's task. */
export class BoundTask<G> implements NodeCode {
  readonly call: Call<G>;

  constructor(
    site: Site,
    readonly task: Task<G>,
  ) {
    const slots = Array.from({ length: task.slots ?? 0 }, (_, i) => site.taskCell(`slot${i}`));
    this.call = callAt(site, slots);
  }

  canStart(run: Run): boolean {
    return this.task.canStart?.(this.call.during(run)) ?? true;
  }

  start(run: Run): void {
    this.call.during(run).clearSlots();
    this.task.start?.(this.call);
  }

  tick(run: Run): Status {
    return this.task.tick(this.call.during(run)) ?? noStatus();
  }

  halt(run: Run): void {
    this.task.halt?.(this.call.during(run));
  }
}

export function boundProperty<G>(use: Use, getter: (entity: G) => Value): Evaluator {
  const find = entityOf<G>(use);
  const { blank, callForNumber } = use;
  if (use.op.type.form === "number") {
    return (run) => {
      const entity = find(run);
      if (entity === undefined) run.x = blank as number;
      else callForNumber(run, getter, entity);
    };
  }
  const keep = keeperFor(use);
  return unboxing(use.op.type, (run) => {
    const entity = find(run);
    return entity === undefined ? blank : keep(getter(entity));
  });
}

export function boundFunction<G>(use: Use, code: (call: Call<G>) => Value): Evaluator {
  const inputs = use.callee.parameters.map((name, i) => Argument.of(name, operand(use.op, i), use.linker));
  const call = new Call<G>(use.randomId, inputs);
  const { callForNumber } = use;
  if (use.op.type.form === "number") return (run) => callForNumber(run, code, call.during(run));
  const keep = keeperFor(use);
  return unboxing(use.op.type, (run) => keep(code(call.during(run))));
}

/** A list is the only value that is kept as the object that it is, and so must be copied. */
const keeperFor = (use: Use): ((value: Value) => Value) => (use.op.type.item ? copyOf : (value) => value);

function entityOf<G>(use: Use): (run: Run) => G | undefined {
  const subject = operand(use.op, 0);
  // Most guards read the agent's own properties, which needs no look-up.
  if (subject.kind === "SELF") return (run) => run.agent.owner as G;
  const entity = use.linker.link(subject);
  return (run) => {
    entity(run);
    const id = run.x;
    if (id === NONE) return undefined;
    return (id === run.agent.id ? run.agent.owner : run.host.entity(id)) as G | undefined;
  };
}
