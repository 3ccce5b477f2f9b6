import type { NodeFactory } from "../interpreter/code-lookup.js";
import type { Run } from "../run.js";
import type { Site } from "../site.js";
import type { Value } from "../value.js";
import { NONE } from "../value.js";
import type { Message } from "../watcher.js";
import { say } from "../watcher.js";
import { missing } from "./reasons.js";
import type { Entities } from "./world.js";

/** One run of an action that changes an entity. Its arguments are all read when its node runs. */
export interface Action<A> {
  readonly args: A;
  /** The id of the entity that it affects: the agent's own, unless the node names another. */
  readonly who: number;
  readonly run: Run;
  readonly site: Site;
}

/** The change to make, or nothing for failure. */
export type Plan = (() => void) | false | undefined;

/**
 * An action that is planned when its node runs, and takes effect as `Entities.order` says. It fails if `who` is not there.
 * `refusal` tells a watcher why the plan has just failed, and must change nothing.
 */
export function deferredAction<A>(
  entities: Entities,
  plan: (action: Action<A>) => Plan,
  refusal: (action: Action<A>) => Message = () => say("Failed"),
): NodeFactory {
  return (site) => {
    const names = Array.from(site.node.data.arguments.keys());
    const codes = names.map((name) => site.argument(name));
    /** The action of a plan that has failed, which the next run fills in again. */
    let spare: { args: Record<string, Value>; who: number; run: Run; site: Site } | undefined;
    return {
      tick(run) {
        const action = spare ?? { args: {}, who: NONE, run, site };
        spare = undefined;
        for (let i = 0; i < names.length; i++) action.args[names[i]] = codes[i](run);
        action.who = (action.args.who as number | undefined) ?? run.agent.id;
        action.run = run;
        const exists = entities.exists(action.who);
        const change = exists && plan(action as Action<A>);
        if (change) {
          entities.order(run, site.node.info, change);
          return "success";
        }
        if (run.isNoting) run.note(site.node.info, exists ? refusal(action as Action<A>) : missing(action.who));
        spare = action;
        return "failure";
      },
    };
  };
}
