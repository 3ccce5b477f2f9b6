import { _decorator, CCString, Component, instantiate, JsonAsset, type Node, Prefab, UIOpacity } from "cc";
import { type Being, Bindings, type Bundle, Life, type LifeEvent, OpenField, type Space } from "deadwood";

const { ccclass, property } = _decorator;

/** The preview's rate. Random numbers depend on the tick's number, so another rate gives other results. */
const TICK_SECONDS = 1 / 20;
/** After a long pause the game falls behind, and does not stall to catch up. */
const MAX_TICKS_PER_FRAME = 5;

/**
 * Runs a bundle's creatures below its node, each as a copy of the prefab that has its name. The node emits `deadwood` with
 * each `LifeEvent`. Extend it to give a game's own space and bindings.
 */
@ccclass("DeadwoodLife")
export class DeadwoodLife extends Component {
  @property(JsonAsset)
  bundle: JsonAsset | null = null;

  @property([Prefab])
  prefabs: (Prefab | null)[] = [];

  @property([CCString])
  spawnRules: string[] = [];

  @property
  seed = 0;

  @property
  pixelsPerMetre = 32;

  life: Life | undefined;
  private readonly views = new Map<Being, Node>();
  private unsimulatedSeconds = 0;

  protected createSpace(): Space {
    return new OpenField(TICK_SECONDS);
  }

  /** To run trees on generated code, return your bindings through `GameTrees.use`. */
  protected createBindings(): Bindings<Being> {
    return new Bindings();
  }

  protected override onLoad(): void {
    this.life = new Life(this.bundle?.json as Bundle, this.createSpace(), this.seed, this.createBindings());
    this.life.onEvent = (event) => this.handleEvent(event);
    this.life.spawners.use(this.spawnRules.map((rule) => ({ rule })));
  }

  protected override update(elapsed: number): void {
    this.unsimulatedSeconds = Math.min(this.unsimulatedSeconds + elapsed, MAX_TICKS_PER_FRAME * TICK_SECONDS);
    for (; this.life && this.unsimulatedSeconds >= TICK_SECONDS; this.unsimulatedSeconds -= TICK_SECONDS)
      this.life.tick((this.life.tickNumber + 1) * TICK_SECONDS);
    for (const [{ position, facing, opacity }, view] of this.views) {
      if (!view.isValid) continue;
      // Deadwood's y points down the screen.
      view.setPosition(position.x * this.pixelsPerMetre, -position.y * this.pixelsPerMetre);
      view.angle = (Math.atan2(-facing.y, facing.x) * 180) / Math.PI;
      const fade = view.getComponent(UIOpacity);
      if (fade) fade.opacity = opacity * 255;
    }
  }

  private handleEvent(event: LifeEvent): void {
    const { kind, being, what } = event;
    const prefab = kind === "spawn" ? this.prefabs.find((each) => each?.data.name === being?.creature) : undefined;
    if (being && prefab) {
      const view = instantiate(prefab);
      this.node.addChild(view);
      this.views.set(being, view);
    } else if (being && kind === "remove") {
      this.views.get(being)?.destroy();
      this.views.delete(being);
    } else if (kind === "fault" || kind === "limit") {
      console.warn(`${kind}: ${what}`);
    }
    this.node.emit("deadwood", event);
  }
}
