import { NONE } from "../value.js";
import type { Being } from "./being.js";
import type { Life } from "./life.js";

const isFree = (being: Being): boolean => being.isAlive && being.mount === NONE && being.rider === NONE;

/** Who rides whom. A mount has one rider, and neither rides nor is ridden by a third. */
export class Riding {
  constructor(private readonly life: Life) {}

  canMount(rider: Being, mount: Being): boolean {
    return rider !== mount && isFree(rider) && isFree(mount);
  }

  /** Seats a rider, if it still can. */
  mount(rider: Being, mount: Being): void {
    if (this.canMount(rider, mount)) [rider.mount, mount.rider] = [mount.id, rider.id];
  }

  /** Parts a creature from its mount or its rider. */
  dismount(being: Being): void {
    for (const each of [this.life.find(being.mount), this.life.find(being.rider), being]) {
      if (each) [each.mount, each.rider] = [NONE, NONE];
    }
  }

  carry(rider: Being): void {
    rider.position = this.life.find(rider.mount)?.position ?? rider.position;
  }
}
