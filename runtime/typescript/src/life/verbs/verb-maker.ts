import type { NodeFactory } from "../../interpreter/code-lookup.js";
import { unboxing } from "../../interpreter/evaluator.js";
import type { FunctionFactory, Use } from "../../interpreter/function-code.js";
import type { Code, Run } from "../../run.js";
import type { Site } from "../../site.js";
import type { AnyValue, Value } from "../../value.js";
import type { Message } from "../../watcher.js";
import type { Action, Plan } from "../../world/deferred-action.js";
import { deferredAction } from "../../world/deferred-action.js";
import type { Entities } from "../../world/world.js";
import { Being } from "../being.js";
import type { LifeState } from "../life-state.js";

/** One run of an action that changes a creature. */
export interface CreatureAction<A> {
  readonly args: A;
  /** The creature whose tree runs. A node that can name another must allow for a projectile's tree, whose shooter may be gone. */
  readonly self: Being;
  /** The creature that it affects: the creature itself, unless the node names another. */
  readonly who: Being;
  readonly run: Run;
  readonly site: Site;
}

type Reader<T> = (subject: T, run: Run, args: readonly Code[], use: Use) => AnyValue;

/** Makes the code of the nodes, properties and functions that need a `Life`. */
export class VerbMaker {
  constructor(
    readonly state: LifeState,
    readonly entities: Entities,
  ) {}

  /** An action that can fail. It is planned when its node runs, and takes effect as `Life.order` says. `refusal` says why a plan has failed. */
  planned<A>(plan: (action: CreatureAction<A>) => Plan, refusal?: (action: CreatureAction<A>) => Message): NodeFactory {
    const withBeings = ({ args, who, run, site }: Action<A>): CreatureAction<A> => ({
      args,
      self: run.agent.owner as Being,
      who: this.state.find(who) as Being,
      run,
      site,
    });
    return deferredAction<A>(
      this.entities,
      (action) => plan(withBeings(action)),
      refusal && ((action) => refusal(withBeings(action))),
    );
  }

  /** An action that succeeds if the creature that it affects is there. */
  action<A>(change: (action: CreatureAction<A>) => void): NodeFactory {
    return this.planned<A>((action) => () => change(action));
  }

  /** A property, or a function whose first argument is a creature. One that is not there gives the type's blank value. */
  ofBeing(read: Reader<Being>): FunctionFactory {
    return ofSubject((id: number) => this.state.find(id), read);
  }

  /** The same for a number, which `read` leaves in `run.x`. Returning a fraction would allocate it. */
  numberOfBeing(read: (being: Being, run: Run) => void): FunctionFactory {
    return (use) => {
      const subject = use.evaluator(0);
      const blank = use.blank as number;
      return (run) => {
        subject(run);
        const being = this.state.find(run.x);
        if (being) read(being, run);
        else run.x = blank;
      };
    };
  }
}

/** The creature whose tree is running. There is none for a spawn rule, or for a projectile whose shooter is gone. */
export const selfIn = ({ agent }: Run): Being | undefined => (agent.owner instanceof Being ? agent.owner : undefined);

/** The code of a property or function whose first argument names its subject. */
export function ofSubject<A extends Value, T>(find: (first: A) => T | undefined, read: Reader<T>): FunctionFactory {
  return (use) => {
    const first = use.at<A>(0);
    const codes = use.callee.parameters.map((_name, index) => use.at(index));
    return unboxing(use.op.type, (run) => {
      const subject = find(first(run));
      return subject === undefined ? use.blank : read(subject, run, codes, use);
    });
  };
}
