import type { Agent } from "../agent.js";
import type { Bindings } from "../bindings.js";
import type { Bundle } from "../bundle/bundle-reader.js";
import type { Slot } from "../bundle/program-data.js";
import type { Being } from "../life/being.js";
import type { Content } from "../life/config/content.js";
import type { Life } from "../life/life.js";
import type { LifeEvent } from "../life/life-event.js";
import type { Run } from "../run.js";
import type { TickHook } from "../tick-hook.js";
import type { AnyValue, Point } from "../value.js";
import type { Debuggee } from "./debuggee.js";
import { bindingsForEdit } from "./edit-bindings.js";
import type { EventTypes } from "./event-line.js";

const beingOf = (agent: Agent): Being => agent.owner as Being;

/** A life, as a session sees it. */
export class LifeDebuggee implements Debuggee {
  readonly hasCreatures = true;
  readonly run: Run;
  /** What ran when it last looked. */
  private content: Content;

  constructor(private readonly life: Life) {
    this.run = life.state.run;
    this.content = life.state.content;
  }

  get count(): number {
    return this.life.beings.size;
  }

  get eventTypes(): EventTypes {
    return this.life.state.content.bundle.events;
  }

  connect(hook: TickHook, listener: (event: LifeEvent) => void): void {
    if (this.life.hook) throw new Error("This Life has a DebugSession already.");
    this.life.hook = hook;
    this.life.state.reporter.copyTo = listener;
  }

  disconnect(): void {
    this.life.hook = undefined;
    this.life.state.reporter.copyTo = undefined;
  }

  at(index: number): Agent {
    return this.life.state.beings.inOrder()[index].agent;
  }

  find(id: number): Agent | undefined {
    return this.life.find(id)?.agent;
  }

  kindOf(agent: Agent): string {
    return beingOf(agent).creature;
  }

  labelOf(agent: Agent): string {
    return beingOf(agent).label;
  }

  positionOf(agent: Agent): Point {
    return beingOf(agent).position;
  }

  healthOf(agent: Agent): number {
    return beingOf(agent).isAlive ? beingOf(agent).health : 0;
  }

  forEachAttribute(agent: Agent, action: (name: string, value: number) => void): void {
    const being = beingOf(agent);
    const names = being.compiled.row.attributes.map(({ name }) => name).sort();
    for (const name of names) action(name, being.attribute(name));
  }

  set(agent: Agent, key: Slot, value: AnyValue): void {
    agent.write(key, value);
    this.life.condition.refresh(beingOf(agent));
  }

  bindings(): Map<string, Bindings<never>> {
    return new Map([["", this.life.bindings as Bindings<never>]]);
  }

  load(edited: Bundle): void {
    const { life } = this;
    const { bindings } = life;
    life.reload(edited, bindingsForEdit(bindings, edited));
    // The game's own next reload must find the bindings that it gave.
    life.bindings = bindings;
    this.content = life.state.content;
  }

  followReloads(): boolean {
    const hasReloaded = this.content !== this.life.state.content;
    this.content = this.life.state.content;
    return hasReloaded;
  }
}
