// Cocos Creator compiles this file with TypeScript 4.1, which has no `override` and no `type` inside an import's braces.
import type { Node } from "cc";
import { _decorator, CCString, Component, instantiate, JsonAsset, Prefab, UIOpacity } from "cc";
import type { Being, Bundle, LifeEvent, Space } from "deadwood";
import { Bindings, FixedStep, Life, OpenField } from "deadwood";

const { ccclass, property } = _decorator;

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
  private step: FixedStep | undefined;
  /** A creature with no prefab has no node. */
  private readonly views = new Map<Being, Node | undefined>();

  protected createSpace(): Space {
    const bundle = this.bundle?.json as Bundle;
    return new OpenField(1 / bundle.tickRate);
  }

  /** To run trees on generated code, return your bindings through `GameTrees.use`. */
  protected createBindings(): Bindings<Being> {
    return new Bindings();
  }

  protected onLoad(): void {
    const bundle = this.bundle?.json as Bundle | undefined;
    if (!bundle) throw new Error("DeadwoodLife has no bundle. Drag bundle.json onto its Bundle property.");
    const life = new Life(bundle, this.createSpace(), this.seed, this.createBindings());
    life.onEvent = (event) => this.handleEvent(event);
    life.spawners.use(this.spawnRules.map((rule) => ({ rule })));
    this.life = life;
    this.step = new FixedStep(bundle.tickRate, life, (seconds) => life.tick(seconds));
  }

  protected update(elapsed: number): void {
    const { life, step } = this;
    if (!life || !step) return;
    step.advance(elapsed);
    // A load replaces every creature, and has no events.
    this.views.forEach((_view, being) => {
      if (being.phase === "gone") this.hide(being);
    });
    life.beings.forEach((being) => {
      this.draw(being, step.alpha);
    });
  }

  private draw(being: Being, alpha: number): void {
    const view = this.viewOf(being);
    if (!view?.isValid) return;
    const { x, y } = being.positionAt(alpha);
    // Deadwood's y points down the screen.
    view.setPosition(x * this.pixelsPerMetre, -y * this.pixelsPerMetre);
    view.angle = (Math.atan2(-being.facing.y, being.facing.x) * 180) / Math.PI;
    const fade = view.getComponent(UIOpacity) as UIOpacity | null;
    if (fade) fade.opacity = being.opacity * 255;
  }

  private viewOf(being: Being): Node | undefined {
    if (!this.views.has(being)) {
      const prefab = this.prefabs.find((each) => each?.data.name === being.creature);
      const view = prefab ? instantiate(prefab) : undefined;
      if (view) this.node.addChild(view);
      this.views.set(being, view);
    }
    return this.views.get(being);
  }

  private hide(being: Being): void {
    this.views.get(being)?.destroy();
    this.views.delete(being);
  }

  private handleEvent(event: LifeEvent): void {
    if (event.kind === "spawn") this.draw(event.being, 1);
    else if (event.kind === "remove") this.hide(event.being);
    else if (event.kind === "fault" || event.kind === "limit") console.warn(`${event.kind}: ${event.what}`);
    this.node.emit("deadwood", event);
  }
}
