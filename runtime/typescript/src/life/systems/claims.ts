import type { Json } from "../../save/exact-json.js";
import { unlessEmpty } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { toInteger } from "../../value.js";
import type { Being, Claim } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem, TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";

/** The token of a name that all creatures compete for. */
export const commonToken = (name: string): string => `everyone: ${name}`;

/** The token of a name that the members of one squad compete for. Those in no squad count as one. */
export const squadToken = (name: string, squad: string): string => `squad ${squad}: ${name}`;

/** The token of the square metre in which a place is, at its height to the nearest two metres. */
export function placeToken({ x, y, z }: Point3): string {
  return `place ${[x, y, z / 2 + 0.5].map((metres) => toInteger(Math.floor(metres))).join(" ")}`;
}

/**
 * Claims: at most so many creatures hold one token. Requests are settled in id order, after all trees have ticked. A claim lasts
 * while the node that asked for it runs, so nothing can leave one behind.
 */
export class Claims implements LifeSystem {
  readonly section = "claims";
  /** How many claims there are on each token that has any. */
  private readonly counts = new Map<string, number>();
  private readonly holders = new Set<Being>();

  constructor(private readonly state: LifeState) {}

  countOf(token: string): number {
    return this.counts.get(token) ?? 0;
  }

  /** The id of the holder of each claim on a token, in order. */
  holdersOf(token: string): number[] {
    return Array.from(this.holders)
      .flatMap(({ id, claims }) => claims.filter((claim) => claim.token === token).map(() => id))
      .sort((a, b) => a - b);
  }

  /** How many claims on a token are another creature's than this one's. */
  heldByOthers(token: string, id: number): number {
    const own = this.state.find(id)?.claims.filter((claim) => claim.token === token).length ?? 0;
    return this.countOf(token) - own;
  }

  /** Gives up what the node held, and grants its new claim unless so many others hold the token. */
  request(being: Being, node: string, token: string, most: number): void {
    this.release(being, (claim) => claim.node === node);
    if (!being.isAlive || this.heldByOthers(token, being.id) >= most) return;
    being.claims = [...being.claims, { token, node }];
    this.grant(being, token);
  }

  runPhase(phase: TickPhase): void {
    if (phase !== "follow") return;
    for (const being of this.holders) this.release(being, ({ node }) => !being.agent.isRunning(node));
  }

  entered(being: Being): void {
    for (const { token } of being.claims) this.grant(being, token);
  }

  died(being: Being): void {
    this.release(being, () => true);
  }

  removed(being: Being): void {
    this.died(being);
  }

  reset(): void {
    this.counts.clear();
    this.holders.clear();
  }

  writeSection(): Json {
    return unlessEmpty(
      this.state.beings.inOrder().flatMap(({ id, claims }) => claims.map((claim) => ({ id, ...claim }))),
    );
  }

  readSection(section: Saved, beings: LoadedBeings): undefined {
    beings.forAny(section, (saved, being) => {
      const [token, node] = [saved.at("token").text(), saved.at("node").text()];
      if (!being.claims.some((claim) => claim.token === token && claim.node === node))
        being.claims = [...being.claims, { token, node }];
    });
  }

  private grant(being: Being, token: string): void {
    this.counts.set(token, this.countOf(token) + 1);
    this.holders.add(being);
  }

  private release(being: Being, isEnded: (claim: Claim) => boolean): void {
    if (!being.claims.some(isEnded)) return;
    for (const { token } of being.claims.filter(isEnded)) {
      const left = this.countOf(token) - 1;
      if (left === 0) this.counts.delete(token);
      else this.counts.set(token, left);
    }
    being.claims = being.claims.filter((claim) => !isEnded(claim));
    if (being.claims.length === 0) this.holders.delete(being);
  }
}
