import type { Agent } from "../agent.js";
import { PendingWork } from "../state/pending-work.js";
import { POINT, same } from "../type.js";
import { isSomewhere, NONE, pointOf } from "../value.js";
import type { Navigation, Positions, Progress, WalkRequest } from "./game-world.js";

const PROGRESSES: readonly Progress[] = ["pending", "moving", "arrived", "failed"];

/** A walk that a node has requested from a game's navigation. It is not saved: the node requests it again. */
export class NavigatedWalk extends PendingWork {
  private isPending = false;

  private constructor(
    private readonly navigation: Navigation,
    private readonly positions: Positions,
    private readonly walker: number,
    /** The path of the node. */
    private readonly node: string,
    private readonly request: WalkRequest,
  ) {
    super();
  }

  /** Requests the walk unless it is under way, and polls it. */
  static advance(
    navigation: Navigation,
    positions: Positions,
    agent: Agent,
    node: string,
    wanted: WalkRequest,
  ): Progress {
    let walk = NavigatedWalk.of(agent, node);
    if (walk === undefined || walk.navigation !== navigation || !walk.serves(wanted)) {
      const request = { ...wanted, to: pointOf(wanted.to) };
      walk = new NavigatedWalk(navigation, positions, agent.id, node, request);
      agent.startWalk(walk);
      navigation.request(agent.id, request);
    }
    const progress = navigation.poll(agent.id);
    if (!PROGRESSES.includes(progress))
      throw new TypeError('poll must return "pending", "moving", "arrived" or "failed"');
    walk.isPending = progress === "pending";
    return progress;
  }

  /** Stops an agent's walk, if this node requested it. */
  static end(agent: Agent, node: string): void {
    if (NavigatedWalk.of(agent, node)) agent.stopWalk();
  }

  private static of({ walk }: Agent, node: string): NavigatedWalk | undefined {
    return walk instanceof NavigatedWalk && walk.node === node ? walk : undefined;
  }

  stop(): void {
    this.navigation.stop(this.walker);
  }

  override abandon(): void {
    if (isSomewhere(pointOf(this.positions.position(this.walker)))) this.stop();
  }

  /** A pending request stands. If each step of a moving goal replaced it, no path would ever be found. */
  private serves(wanted: WalkRequest): boolean {
    const { to, target, speed, within, route } = this.request;
    if (wanted.target !== target) return false;
    if (this.isPending) return true;
    return (
      (target !== NONE || same(wanted.to, to, POINT)) &&
      wanted.speed === speed &&
      wanted.within === within &&
      wanted.route.throughDoors === route.throughDoors &&
      wanted.route.avoidWater === route.avoidWater
    );
  }
}
