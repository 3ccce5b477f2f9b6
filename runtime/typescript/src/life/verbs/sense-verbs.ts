import type { FunctionFactory } from "../../interpreter/function-code.js";
import type { Run } from "../../run.js";
import { statusOf } from "../../status.js";
import type { Point3 } from "../../value.js";
import { distanceBetween, NONE, NOWHERE } from "../../value.js";
import { dead, missing } from "../../world/reasons.js";
import { intoAt } from "../../world/search-arguments.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { Side } from "../config/faction.js";
import { isEnemyOf, isFriendOf } from "../config/faction.js";
import type { Contact } from "../contact.js";
import { findContact } from "../contact.js";
import type { Perception } from "../systems/perception.js";
import { describeContact, whyNoContact } from "./sense-reasons.js";
import type { VerbMaker } from "./verb-maker.js";
import { selfIn } from "./verb-maker.js";

/** What trees can name of senses and factions. */
export function senseVerbs(make: VerbMaker, perception: Perception): Verbs {
  /** The living contact that matters most, among those that are noticed or those that are not. The oldest wins a tie. */
  function foremost(being: Being, noticed: boolean): Contact | undefined {
    let best: Contact | undefined;
    for (const each of being.contacts) {
      if (each.noticed === noticed && make.entities.isAlive(each.id) && (!best || mattersMore(being, each, best)))
        best = each;
    }
    return best;
  }

  const relation = (holds: (side: Side, other: Side) => boolean) =>
    make.ofBeing((other, run) => {
      const self = selfIn(run);
      return self !== undefined && holds(self.compiled.row, other.compiled.row);
    });

  return {
    nodes: {
      findContact(site) {
        const [into, place] = [intoAt(site), site.slot("place")];
        const noticed = site.constant<string>("state") === "noticed";
        return {
          tick(run) {
            const self = selfIn(run);
            const contact = self && foremost(self, noticed);
            if (contact) run.agent.write(into, contact.id);
            if (contact && place) run.agent.write(place, contact.at);
            if (self && run.isNoting)
              run.note(
                site.node.info,
                contact ? describeContact(contact, run.now) : whyNoContact(make.state, self, noticed, run),
              );
            return statusOf(contact !== undefined);
          },
        };
      },
      makeNoise: make.action<{ at: Point3; range: number; awareness: number }>(({ args, self }) =>
        perception.makeNoise(self, args.at, args.range, args.awareness),
      ),
      alert: make.planned<{ range: number }>(
        ({ args, self, who }) => self && who.isAlive && (() => perception.alert(self, who, args.range)),
        ({ who, run }) => (who.isAlive ? missing(run.agent.id) : dead(who.id)),
      ),
    },
    properties: {
      faction: make.ofBeing((it) => it.compiled.row.faction),
      enemy: make.ofBeing((it) => foremost(it, true)?.id ?? NONE),
      suspect: make.ofBeing((it) => foremost(it, false)?.id ?? NONE),
      awareness: make.ofBeing((it) => it.contacts.reduce((most, { awareness }) => Math.max(most, awareness), 0)),
    },
    functions: {
      isEnemy: relation(isEnemyOf),
      isFriend: relation(isFriendOf),
      sees: ofContact((contact) => contact?.visible ?? false),
      awarenessOf: ofContact((contact, run) => {
        run.x = contact ? contact.awareness : 0;
      }),
      lastKnown: ofContact((contact, run) => run.setPoint(contact ? contact.at : NOWHERE)),
      contactAge: ofContact((contact, run) => {
        run.x = contact ? (run.now - contact.sensedAt) / 1e6 : Number.POSITIVE_INFINITY;
      }),
    },
  };
}

/** The greater awareness matters more, then one in view, then the nearer. */
function mattersMore({ feet }: Being, one: Contact, other: Contact): boolean {
  if (one.awareness !== other.awareness) return one.awareness > other.awareness;
  if (one.visible !== other.visible) return one.visible;
  return distanceBetween(feet, one.at) < distanceBetween(feet, other.at);
}

/** A function that reads what the running creature knows of another. `read` gives its result as an evaluator does. */
function ofContact(read: (contact: Contact | undefined, run: Run) => unknown): FunctionFactory {
  return (use) => {
    const other = use.evaluator(0);
    return (run) => {
      other(run);
      const self = selfIn(run);
      return read(self && findContact(self.contacts, run.x), run);
    };
  };
}
