import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { NONE } from "../../value.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";

const isFree = (being: Being): boolean => being.isAlive && being.mount === NONE && being.rider === NONE;

/** Seats riders on mounts. A creature is in at most one such pair. */
export class Riding {
  /** @internal */
  readonly section = "riding";

  /** @internal */
  constructor(private readonly state: LifeState) {}

  canMount(rider: Being, mount: Being): boolean {
    this.state.requireOwn(rider, mount);
    return rider !== mount && isFree(rider) && isFree(mount);
  }

  /** Seats a rider, if `canMount` allows it. */
  mount(rider: Being, mount: Being): void {
    if (!this.canMount(rider, mount)) return;
    rider.mount = mount.id;
    mount.rider = rider.id;
    this.state.markPending(rider);
  }

  /** Separates a creature from its mount or its rider. */
  dismount(being: Being): void {
    this.state.requireOwn(being);
    for (const each of [this.state.find(being.mount), this.state.find(being.rider), being]) {
      if (each) [each.mount, each.rider] = [NONE, NONE];
    }
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase !== "follow") return;
    for (const rider of this.state.pending()) {
      const mount = this.state.find(rider.mount);
      if (mount) rider.position = mount.at;
    }
  }

  /** @internal */
  died(being: Being): void {
    this.dismount(being);
  }

  /** @internal */
  removed(being: Being): void {
    this.dismount(being);
  }

  /** @internal */
  writeSection(): Json {
    const { beings } = this.state;
    return beings.inOrder().flatMap(({ id, mount }) => (beings.has(mount) ? [{ id, mount }] : []));
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): undefined {
    beings.forSome(section, (saved, rider) => {
      const mount = beings.find(saved.at("mount"));
      if (mount === undefined) return;
      if (!this.canMount(rider, mount)) throw saved.damaged();
      this.mount(rider, mount);
    });
  }
}
