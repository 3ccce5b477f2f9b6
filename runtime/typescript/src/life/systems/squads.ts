import { identical } from "../../memory.js";
import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { GameValues, misfit } from "../../state/game-values.js";
import type { Type } from "../../type.js";
import { fits, TEXT } from "../../type.js";
import type { AnyValue } from "../../value.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { Condition } from "./condition.js";

/** The value of a shared variable. It keeps its type, since an edit may give the variable another. */
interface Shared {
  readonly value: AnyValue;
  readonly type: Type;
}

/** No value of a game's own type is shared. */
const BUILT_IN_VALUES = new GameValues(new Map());

/** Squads: their members in order of rank, and the variables that they share. A squad is all the living creatures that have its name. */
export class Squads {
  /** @internal */
  readonly section = "squads";
  /** The living members of each squad that has any, with the leader first. */
  private readonly bySquad = new Map<string, Being[]>();
  /** The values of each squad's shared variables, as they were at the end of the latest tick. */
  private readonly values = new Map<string, Map<string, Shared>>();

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
  ) {}

  /** Moves a creature to a squad, whose shared values it takes or, given empty text, out of any. */
  join(being: Being, squad: string): void {
    this.state.requireOwn(being);
    this.state.requireWritable();
    if (!fits(squad, TEXT)) throw misfit(squad, TEXT, "squad");
    if (!being.isAlive || squad === being.squad) return;
    this.leave(being);
    being.squad = squad;
    this.entered(being);
    this.born(being);
  }

  /** The name of a creature's squad; empty if it has none. */
  of(being: Being): string {
    this.state.requireOwn(being);
    return being.squad;
  }

  /** The members of a squad, with the leader first. */
  members(squad: string): Being[] {
    return this.listOf(squad).slice();
  }

  /** As `members`, with no copy. @internal */
  listOf(squad: string): readonly Being[] {
    return this.bySquad.get(squad) ?? [];
  }

  /** Its place among the members, from 0; 0 if it is not among any. @internal */
  indexOf(being: Being): number {
    const members = this.listOf(being.squad);
    const index = placeAmong(members, being);
    return members[index] === being ? index : 0;
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase !== "follow") return;
    for (const squad of this.values.keys()) if (!this.bySquad.has(squad)) this.values.delete(squad);
    const changed: string[] = [];
    for (const squad of this.bySquad.keys()) if (this.hasNews(squad)) changed.push(squad);
    for (const squad of changed.sort()) this.share(squad, this.listOf(squad));
  }

  /** @internal */
  entered(being: Being): void {
    if (!being.isAlive || being.squad === "") return;
    const members = this.bySquad.get(being.squad) ?? [];
    members.splice(placeAmong(members, being), 0, being);
    this.bySquad.set(being.squad, members);
  }

  /** @internal */
  born(being: Being): void {
    const { squad, compiled } = being;
    if (squad === "") return;
    const shared = this.values.get(squad);
    if (shared) this.take(being, shared);
    // The squad must know a variable's first value, to tell who changes it in the first tick.
    for (const name of compiled.sharedVariables)
      if (!this.values.get(squad)?.has(name)) this.keep(squad, name, ownValue(being, name));
  }

  /** Shares at once what a creature that has just died or been removed wrote last, since it is no member at the end of the tick. @internal */
  passOn(former: Being): void {
    if (this.bySquad.has(former.squad)) this.share(former.squad, [former]);
  }

  /** @internal */
  reloaded(): void {
    this.bySquad.clear();
    for (const being of this.state.beings.inOrder()) this.entered(being);
  }

  /** @internal */
  died(being: Being): void {
    this.leave(being);
  }

  /** @internal */
  removed(being: Being, wasAlive: boolean): void {
    if (!wasAlive) return;
    this.leave(being);
    this.passOn(being);
  }

  /** @internal */
  reset(): void {
    this.bySquad.clear();
    this.values.clear();
  }

  /** One that is in its kind's squad is left out, and so follows an edit of that. @internal */
  writeSection(): Json {
    const all = this.state.beings
      .inOrder()
      .filter(({ squad, compiled }) => squad !== compiled.row.squad)
      .map(({ id, squad }) => ({ id, squad }));
    const shared = sortedEntries(this.values).flatMap(([squad, own]) =>
      sortedEntries(own).map(([variable, { value, type }]) => ({
        squad,
        variable,
        value: BUILT_IN_VALUES.write(value, type).value,
      })),
    );
    return all.length === 0 && shared.length === 0 ? undefined : { all, shared };
  }

  /** A value that no longer fits its variable is left out, and so is taken from the members again. @internal */
  readSection(section: Saved, beings: LoadedBeings): (() => void) | undefined {
    return section.optional(() => {
      beings.forSome(section.at("all"), (saved, being) => {
        being.squad = saved.at("squad").text();
      });
      const loaded = section
        .at("shared")
        .items()
        .map((saved) => {
          const [squad, variable] = [saved.at("squad").text(), saved.at("variable").text()];
          return { squad, variable, shared: this.readShared(saved, variable) };
        });
      return () => {
        for (const { squad, variable, shared } of loaded) if (shared) this.keep(squad, variable, shared);
      };
    });
  }

  private readShared(saved: Saved, variable: string): Shared | undefined {
    const kinds = Array.from(this.state.content.creatures.values());
    const type = kinds.find((kind) => kind.variables.has(variable))?.variable(variable).type;
    if (!type) return undefined;
    const json = saved.object().value;
    if (json === undefined) throw saved.at("value").damaged();
    if ((type.item ?? type).isGames) return undefined;
    const value = saved.reading(() => BUILT_IN_VALUES.read({ type: type.name, value: json }, type));
    return value === null ? undefined : { value, type };
  }

  /** Whether any member has a value that the squad does not. In most ticks none has. */
  private hasNews(squad: string): boolean {
    const shared = this.values.get(squad);
    for (const being of this.listOf(squad)) {
      for (const name of being.compiled.sharedVariables) {
        const old = shared?.get(name);
        if (!old || !holds(being, name, old)) return true;
      }
    }
    return false;
  }

  /** Of the writers that have changed a variable, the last in the squad's order wins. A variable that is new to it comes from the first. */
  private share(squad: string, writers: readonly Being[]): void {
    const before = this.values.get(squad);
    const changed = new Map<string, Shared>();
    for (const being of writers) {
      for (const name of being.compiled.sharedVariables) {
        const old = before?.get(name);
        if (old ? !holds(being, name, old) : !changed.has(name)) changed.set(name, ownValue(being, name));
      }
    }
    if (changed.size === 0) return;
    for (const [name, shared] of changed) this.keep(squad, name, shared);
    for (const being of this.members(squad)) this.take(being, changed);
  }

  private take(being: Being, values: ReadonlyMap<string, Shared>): void {
    const { compiled } = being;
    for (const name of compiled.sharedVariables) {
      const shared = values.get(name);
      if (shared && fits(shared.value, compiled.variable(name).type)) this.condition.set(being, name, shared.value);
    }
  }

  private keep(squad: string, variable: string, shared: Shared): void {
    this.values.set(squad, (this.values.get(squad) ?? new Map()).set(variable, shared));
  }

  private leave(being: Being): void {
    const members = this.bySquad.get(being.squad) ?? [];
    const index = members.indexOf(being);
    if (index < 0) return;
    members.splice(index, 1);
    if (members.length > 0) return;
    this.bySquad.delete(being.squad);
    this.values.delete(being.squad);
  }
}

function ownValue({ compiled, agent }: Being, variable: string): Shared {
  const slot = compiled.variable(variable);
  return { value: agent.read(slot), type: slot.type };
}

function holds({ compiled, agent }: Being, variable: string, { type, value }: Shared): boolean {
  const slot = compiled.variable(variable);
  if (slot.type.name !== type.name) return false;
  // Reading a fraction as a value would allocate it.
  return type.form === "number"
    ? Object.is(agent.words[slot.index], value)
    : identical(agent.read(slot), value, slot.type);
}

const sortedEntries = <T>(map: ReadonlyMap<string, T>): [string, T][] =>
  Array.from(map).sort(([a], [b]) => (a < b ? -1 : 1));

/** Where a creature is, or belongs, in a list that has the highest rank first, and then the lowest id. */
function placeAmong(members: readonly Being[], { id, compiled }: Being): number {
  const rank = compiled.row.squadRank;
  let [low, high] = [0, members.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = members[middle];
    const otherRank = other.compiled.row.squadRank;
    if (otherRank > rank || (otherRank === rank && other.id < id)) low = middle + 1;
    else high = middle;
  }
  return low;
}
