import { statusOf } from "../../status.js";
import type { AnyValue } from "../../value.js";
import type { Message } from "../../watcher.js";
import { say } from "../../watcher.js";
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
            const squad = selfIn(run)?.squad ?? "";
            const others = squads.listOf(squad).filter(({ id }) => id !== run.agent.id);
            for (const { id } of others) run.send(site.node.info, id, event, carried);
            if (others.length === 0 && run.isNoting) run.note(site.node.info, whyAlone(squad));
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

function whyAlone(squad: string): Message {
  return squad === "" ? say("It is in no squad") : say("No other member of the squad `{0}` is alive", squad);
}
