import type { NodeCode } from "../../interpreter/compiled-node.js";
import type { Code, Run } from "../../run.js";
import type { Site } from "../../site.js";
import type { Status } from "../../status.js";
import { decimal } from "../../type.js";
import type { Point3 } from "../../value.js";
import { isSomewhere, micros, NONE } from "../../value.js";
import type { Message, NodeInfo } from "../../watcher.js";
import { say } from "../../watcher.js";
import { Aim, entityIn, isAimed } from "../../world/aim.js";
import { directionAlongGround } from "../../world/directions.js";
import { noTarget } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { Strike } from "../strike.js";
import type { Projectiles } from "../systems/projectiles.js";
import type { Strikes } from "../systems/strikes.js";
import type { VerbMaker } from "./verb-maker.js";

/** What trees can name of projectiles and of attacks with a shape. */
export function attackVerbs(make: VerbMaker, strikes: Strikes, projectiles: Projectiles): Verbs {
  const { state } = make;
  return {
    nodes: {
      strike: (site) => new StrikeTask(site, state, strikes),
      shoot(site) {
        const entity = entityIn(site, "at");
        return make.planned<{ projectile: string; at: Point3; damage?: number }>(({ args, self, run }) => {
          const type = state.content.projectile(args.projectile);
          if (!isSomewhere(args.at)) return false;
          const target = entity ? entity(run) : NONE;
          state.surroundings.face(run, site.node.info, args.at);
          return () => projectiles.shoot(self, type, args.at, target, args.damage ?? type.damage);
        }, noTarget)(site);
      },
    },
  };
}

/** The `strike` node. `Strikes` lands the attack; the node starts it, aims it and waits for its end. */
class StrikeTask implements NodeCode {
  private readonly node: NodeInfo;
  private readonly aim: Aim;
  private readonly tracks: boolean;
  private readonly zone: (run: Run, self: Being, at: Point3) => Strike["zone"];
  private readonly timing: (run: Run) => Strike["timing"];
  private readonly impact: (run: Run) => Strike["impact"];
  // Cells, in microseconds. A stun moves the first of these on.
  private readonly started: number;
  private readonly windUp: number;
  private readonly length: number;

  constructor(
    site: Site,
    private readonly state: LifeState,
    private readonly strikes: Strikes,
  ) {
    this.node = site.node.info;
    this.aim = new Aim(site, "at", false);
    this.tracks = site.constant<boolean>("tracks");
    this.zone = zoneAt(site);
    this.timing = timingAt(site);
    this.impact = impactAt(site, this.aim, state);
    this.started = site.word("started");
    this.windUp = site.word("windUp");
    this.length = site.word("length");
  }

  canStart(run: Run): boolean {
    return isAimed(run, this.node, this.aim.place(run));
  }

  start(run: Run): void {
    this.aim.start(run);
    const self = run.agent.owner as Being;
    const at = this.aim.now(run).point;
    const [zone, timing, impact] = [this.zone(run, self, at), this.timing(run), this.impact(run)];
    const { cells } = run.agent;
    cells[this.started] = run.now;
    cells[this.windUp] = timing.activeFrom - run.now;
    cells[this.length] = timing.until - run.now;
    this.state.surroundings.face(run, this.node, at);
    const strike = { attacker: self.id, node: this.node.path, zone, timing, impact, hit: [] };
    this.state.order(self, () => this.strikes.start(self, strike));
  }

  /** Once it has started, it goes on even if its target is gone. */
  tick(run: Run): Status {
    const at = this.aim.now(run).point;
    const { cells } = run.agent;
    const elapsed = run.now - cells[this.started];
    if (this.tracks && elapsed > 0 && elapsed < cells[this.windUp] && isSomewhere(at)) {
      const self = run.agent.owner as Being;
      this.state.surroundings.face(run, this.node, at);
      this.state.order(self, () => this.strikes.aim(self, this.node.path, at));
    }
    if (elapsed >= cells[this.length]) return "success";
    if (run.isNoting) run.note(this.node, describeStrike(cells[this.windUp] - elapsed, cells[this.length] - elapsed));
    return "running";
  }

  halt(run: Run): void {
    const self = run.agent.owner as Being;
    this.state.order(self, () => this.strikes.cancel(self.id, this.node.path));
  }
}

/** The times are in microseconds. */
function describeStrike(untilHit: number, untilEnd: number): Message {
  if (untilHit > 0) return say("Winding up, {0} s left", decimal(untilHit / 1e6));
  return say("It has struck, and ends in {0} s", decimal(untilEnd / 1e6));
}

const numbersAt = (site: Site, ...names: string[]): Code<number>[] => names.map((name) => site.argument<number>(name));

function zoneAt(site: Site): (run: Run, self: Being, at: Point3) => Strike["zone"] {
  const form = site.constant<Strike["zone"]["form"]>("shape");
  const followsAttacker = site.constant<string>("from") === "self";
  const [range, angle, width] = numbersAt(site, "range", "angle", "width");
  return (run, self, at) => ({
    form,
    origin: followsAttacker ? self.at : at,
    direction: directionAlongGround(self.at, at, self.heading),
    range: range(run),
    angle: angle(run),
    width: width(run),
    followsAttacker,
  });
}

function timingAt(site: Site): (run: Run) => Strike["timing"] {
  const [windUp, active, recovery] = numbersAt(site, "windUp", "active", "recovery");
  return (run) => {
    const activeFrom = run.now + micros(windUp(run));
    const activeUntil = activeFrom + micros(active(run));
    return { from: run.now, activeFrom, activeUntil, until: activeUntil + micros(recovery(run)), landed: false };
  };
}

function impactAt(site: Site, aim: Aim, state: LifeState): (run: Run) => Strike["impact"] {
  const hits = site.constant<string>("hits");
  const effectName = site.argument<string>("effect", "");
  const [damage, knockBack] = numbersAt(site, "damage", "knockBack");
  return (run) => {
    const name = effectName(run);
    const effect = name === "" ? "" : state.content.effect(name).name;
    return { hits, target: aim.target(run), damage: damage(run), knockBack: knockBack(run), effect };
  };
}
