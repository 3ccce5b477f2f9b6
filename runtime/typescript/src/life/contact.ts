import type { Json } from "../save/exact-json.js";
import { writeNumber, writePoint } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { Point3 } from "../value.js";

/** What a creature knows of another that it has sensed. */
export interface Contact {
  /** The other creature's. */
  readonly id: number;
  /** Where it was last sensed. */
  readonly at: Point3;
  /** When that was, in microseconds. */
  readonly sensedAt: number;
  /** How that was. */
  readonly sense: "sight" | "hearing" | "damage" | "ally";
  /** From 0 to 1. It fills while the other is sensed, and otherwise drains. */
  readonly awareness: number;
  /** True from when awareness reaches 1 until the other is forgotten. */
  readonly noticed: boolean;
  /** Whether it was seen at the latest look. */
  readonly visible: boolean;
}

const SENSES: readonly Contact["sense"][] = ["sight", "hearing", "damage", "ally"];

/** An awareness this close to 0 or 1 has reached it, so that rounding does not add a look. @internal */
export const TINY = 1e-9;

/** @internal */
export const filled = (awareness: number, more: number): number =>
  awareness + more >= 1 - TINY ? 1 : awareness + more;

/** @internal */
export function findContact(contacts: readonly Contact[], id: number): Contact | undefined {
  for (let i = 0; i < contacts.length; i++) if (contacts[i].id === id) return contacts[i];
  return undefined;
}

/** If the memory overflows, the contact with the least awareness goes, which may be the new one. Those in view go last. @internal */
export function addContact(contacts: Contact[], contact: Contact, memory: number): void {
  contacts.push(contact);
  while (contacts.length > memory) {
    const least = contacts.reduce((best, each) => (mattersLess(each, best) ? each : best));
    contacts.splice(contacts.indexOf(least), 1);
  }
}

function mattersLess(one: Contact, other: Contact): boolean {
  return one.visible === other.visible ? one.awareness < other.awareness : other.visible;
}

/** @internal */
export function writeContact(contact: Contact): Json {
  return { ...contact, at: writePoint(contact.at), awareness: writeNumber(contact.awareness) };
}

/** @internal */
export function readContact(saved: Saved): Contact {
  return {
    id: saved.at("id").id(),
    at: saved.at("at").point(),
    sensedAt: saved.at("sensedAt").whole(),
    sense: saved.at("sense").oneOf(SENSES),
    awareness: saved.at("awareness").number(),
    noticed: saved.at("noticed").flag(),
    visible: saved.at("visible").flag(),
  };
}
