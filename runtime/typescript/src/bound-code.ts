import { operand } from "./bundle/program-data.js";
import type { Task } from "./call.js";
import { Argument, Call } from "./call.js";
import type { NodeCode } from "./interpreter/compiled-node.js";
import type { Evaluator } from "./interpreter/evaluator.js";
import { unboxing } from "./interpreter/evaluator.js";
import type { Use } from "./interpreter/function-code.js";
import type { Run } from "./run.js";
import type { Site } from "./site.js";
import type { Status } from "./status.js";
import { statusOf } from "./status.js";
import { NUMBER } from "./type.js";
import type { AnyValue } from "./value.js";
import { NONE } from "./value.js";

// The code through which the interpreter calls a game's leaves, properties and functions.

function callAt<G>(site: Site, slots: readonly number[]): Call<G> {
  const { data } = site.node;
  const inputs = Array.from(data.arguments, ([name, op]) => Argument.of(name, op, site.linker));
  return new Call(site.randomId, inputs, data.info.path, data.outputs, slots);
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
    const slots = Array.from({ length: task.slots ?? 0 }, (_, i) => site.number(`slot${i}`));
    this.call = callAt(site, slots);
  }

  canStart(run: Run): boolean {
    return this.task.canStart?.(this.call.during(run)) ?? true;
  }

  start(run: Run): void {
    this.call.during(run).clearSlots();
    this.call.forgetState();
    this.task.start?.(this.call);
  }

  tick(run: Run): Status {
    const status = this.task.tick(this.call.during(run));
    return status === "running" ? status : this.call.finish(status);
  }

  halt(run: Run): void {
    const call = this.call.during(run);
    try {
      this.task.halt?.(call);
    } finally {
      call.forgetState();
    }
  }

  resume(run: Run, loaded: boolean): void {
    if (loaded) this.task.loaded?.(this.call.during(run));
    else this.task.reloaded?.(this.call.during(run));
  }
}

export function boundProperty<G>(use: Use, getter: (entity: G) => AnyValue): Evaluator {
  const find = entityOf<G>(use);
  const { blank, callForNumber, check } = use;
  if (use.op.type === NUMBER) {
    return (run) => {
      const entity = find(run);
      if (entity === undefined) run.x = 0;
      else callForNumber(run, getter, entity);
      if (typeof run.x !== "number") run.x = check(run.x) as number;
    };
  }
  return unboxing(use.op.type, (run) => {
    const entity = find(run);
    return entity === undefined ? blank : check(getter(entity));
  });
}

export function boundFunction<G>(use: Use, code: (call: Call<G>) => AnyValue): Evaluator {
  const inputs = use.callee.parameters.map((name, i) => Argument.of(name, operand(use.op, i), use.linker));
  const call = new Call<G>(use.randomId, inputs);
  const { callForNumber, check } = use;
  if (use.op.type === NUMBER) {
    return (run) => {
      callForNumber(run, code, call.during(run));
      if (typeof run.x !== "number") run.x = check(run.x) as number;
    };
  }
  return unboxing(use.op.type, (run) => check(code(call.during(run))));
}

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
