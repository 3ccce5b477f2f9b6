import { statusOf } from "../../status.js";
import type { AnyValue } from "../../value.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Squads } from "../systems/squads.js";
import type { VerbMaker } from "./verb-maker.js";
import { selfIn } from "./verb-maker.js";

/** What trees can name of squads. */
export function squadVerbs(make: VerbMaker, squads: Squads): Verbs {
  return {
    nodes: {
      joinSquad: make.action<{ squad: string }>(({ args, who }) => squads.join(who, args.squad)),
      tellSquad(site) {
        const event = site.constant<string>("event");
        const value = site.optional<AnyValue>("value");
        return {
          tick(run) {
            const carried = value ? value(run) : null;
            const others = squads.listOf(selfIn(run)?.squad ?? "").filter(({ id }) => id !== run.agent.id);
            for (const { id } of others) run.send(id, event, carried);
            return statusOf(others.length > 0);
          },
        };
      },
    },
    properties: { squad: make.ofBeing((it) => it.squad) },
    functions: {
      leaderOf: make.ofBeing((it) => (squads.listOf(it.squad)[0] ?? it).id),
      squadSize: make.ofBeing((it) => (it.squad === "" ? 1 : squads.listOf(it.squad).length)),
      squadIndex: make.ofBeing((it) => squads.indexOf(it)),
    },
  };
}
