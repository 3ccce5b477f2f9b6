import { NONE } from "../value.js";
import type { Being } from "./being.js";
import type { LifeState } from "./life-state.js";

const isFree = (being: Being): boolean => being.isAlive && being.mount === NONE && being.rider === NONE;

/** Seats riders on mounts. A creature is in at most one such pair. */
export class Riding {
  /** @internal */
  constructor(private readonly state: LifeState) {}

  canMount(rider: Being, mount: Being): boolean {
    return rider !== mount && isFree(rider) && isFree(mount);
  }

  /** Seats a rider, if `canMount` allows it. */
  mount(rider: Being, mount: Being): void {
    if (this.canMount(rider, mount)) [rider.mount, mount.rider] = [mount.id, rider.id];
  }

  /** Separates a creature from its mount or its rider. */
  dismount(being: Being): void {
    for (const each of [this.state.find(being.mount), this.state.find(being.rider), being]) {
      if (each) [each.mount, each.rider] = [NONE, NONE];
    }
  }

  /** @internal */
  carry(rider: Being): void {
    rider.position = this.state.find(rider.mount)?.position ?? rider.position;
  }
}
