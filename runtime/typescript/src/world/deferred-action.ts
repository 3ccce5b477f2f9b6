import type { NodeFactory } from "../interpreter/code-lookup.js";
import type { Run } from "../run.js";
import type { Site } from "../site.js";
import { statusOf } from "../status.js";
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
    const codes = Array.from(site.node.data.arguments.keys(), (name) => [name, site.argument(name)] as const);
    return {
      tick(run) {
        const args = Object.fromEntries(codes.map(([name, code]) => [name, code(run)]));
        const who = (args.who as number | undefined) ?? run.agent.id;
        const action = entities.exists(who) && { args: args as A, who, run, site };
        const change = action && plan(action);
        if (change) entities.order(run, site.node.info, change);
        else if (run.isNoting) run.note(site.node.info, action ? refusal(action) : missing(who));
        return statusOf(Boolean(change));
      },
    };
  };
}
