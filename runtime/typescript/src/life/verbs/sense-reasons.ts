import type { Run } from "../../run.js";
import { decimal } from "../../type.js";
import { distance } from "../../value.js";
import type { Message } from "../../watcher.js";
import { say } from "../../watcher.js";
import { entity, LOOK_BEYOND, metres, metresPast, passedLimit, withPoints } from "../../world/reasons.js";
import type { Being } from "../being.js";
import { isEnemyOf } from "../config/faction.js";
import type { Contact } from "../contact.js";
import type { LifeState } from "../life-state.js";
import { Sight } from "../systems/sight.js";

// Says, for a watcher, what a creature has sensed and why it has not sensed more.

const HOW: Readonly<Record<Contact["sense"], string>> = {
  sight: "{0} was seen {1} s ago",
  hearing: "{0} was heard {1} s ago",
  damage: "{0} attacked it {1} s ago",
  ally: "A friend sensed {0} {1} s ago",
};

export function describeContact({ id, awareness, visible, sense, sensedAt }: Contact, now: number): Message {
  const percent = String(Math.round(awareness * 100));
  if (visible) return say("{0} is in view. Awareness: {1}%", entity(id), percent);
  return say("{0}. Awareness: {1}%", say(HOW[sense], entity(id), metres((now - sensedAt) / 1e6)), percent);
}

/** Why it has no contact that is noticed, or none that is not. */
export function whyNoContact(state: LifeState, self: Being, noticed: boolean, run: Run): Message {
  const { row, senses } = self.compiled;
  if (!senses.perceives) return say("It has no senses. Give its creature a sightRange or a hearingRange");
  const nobody = noticed ? say("It has noticed nobody") : say("It suspects nobody");
  if (self.contacts.length > 0) return withPoints(nobody, self.contacts, (each) => describeContact(each, run.now));
  const sight = run.asOf(self.origin.tick, () => new Sight(state).from(self, run));
  const others = state
    .livingWithin(self.id, self.at, sight.range + LOOK_BEYOND)
    .filter((other) => other !== self)
    .sort((a, b) => distance(self.at, a.at) - distance(self.at, b.at));
  const enemies = others.filter((other) => isEnemyOf(row, other.compiled.row));
  if (enemies.length > 0 || others.length === 0)
    return withPoints(nobody, enemies, (other) => describeUnseen(sight, self, other));
  const [nearest] = others;
  return say(
    "{0}. The nearest creature, {1}, has the faction `{2}`, which is not an enemy of `{3}`",
    nobody,
    entity(nearest.id),
    nearest.compiled.row.faction,
    row.faction,
  );
}

function describeUnseen(sight: Sight, self: Being, other: Being): Message {
  const far = distance(self.at, other.at);
  const shown = far > sight.range ? metresPast(far, sight.range) : metres(far);
  return say("{0} at {1} m: {2}", entity(other.id), shown, whyUnseen(sight, other, far));
}

function whyUnseen(sight: Sight, other: Being, far: number): Message {
  switch (sight.of(other, false)) {
    case "tooFar":
      if (sight.range === 0) return say("it has no sight, and has not heard it");
      return say("it sees only {0} m", passedLimit(far, sight.range));
    case "outsideCone":
      return say("outside its {0}° view", decimal(sight.angle));
    case "tooDark":
      return say("too dark there to see past {0} m", metres(sight.inLightAt(other.at, sight.range)));
    case "behindWall":
      return say("not visible, behind a wall");
    case "seen":
      return say("in view at its next look");
  }
}
