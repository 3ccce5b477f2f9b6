import type { Op } from "../../bundle/program-data.js";
import type { NodeCode } from "../../interpreter/compiled-node.js";
import { unboxing } from "../../interpreter/evaluator.js";
import { shownOf } from "../../interpreter/messages.js";
import type { Code, Run } from "../../run.js";
import type { Site } from "../../site.js";
import type { Status } from "../../status.js";
import type { Point3 } from "../../value.js";
import { isSomewhere } from "../../value.js";
import type { Message, ShownValue } from "../../watcher.js";
import { say } from "../../watcher.js";
import { entity, withPoints } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { Claims } from "../systems/claims.js";
import { commonToken, placeToken, squadToken } from "../systems/claims.js";
import type { VerbMaker } from "./verb-maker.js";
import { selfIn } from "./verb-maker.js";

const squadOf = (run: Run): string => selfIn(run)?.squad ?? "";

/** What trees can name of claims. */
export function claimVerbs({ state }: VerbMaker, claims: Claims): Verbs {
  return {
    nodes: {
      claim(site) {
        const name = site.argument<string>("token");
        const isCommon = site.constant<string>("among") === "everyone";
        return new ClaimNode(site, state, claims, "token", (run) =>
          isCommon ? commonToken(name(run)) : squadToken(name(run), squadOf(run)),
        );
      },
      claimPlace(site) {
        const place = site.argument<Point3>("at");
        return new ClaimNode(site, state, claims, "at", (run) => {
          const at = place(run);
          return isSomewhere(at) ? placeToken(at) : undefined;
        });
      },
    },
    functions: {
      holders(use) {
        const token = use.at<string>(0);
        return unboxing(use.op.type, (run) => {
          const name = token(run);
          return claims.countOf(squadToken(name, squadOf(run))) + claims.countOf(commonToken(name));
        });
      },
      isClaimed(use) {
        const place = use.at<Point3>(0);
        return (run) => {
          const at = place(run);
          return isSomewhere(at) && claims.heldByOthers(placeToken(at), run.agent.id) > 0;
        };
      },
    },
  };
}

/** A decorator that runs its child only while the creature holds a token. */
class ClaimNode implements NodeCode {
  private readonly most: Code<number>;
  /** What is claimed, as a watcher is told it. */
  private readonly subject: (run: Run) => ShownValue;

  /** `tokenIn` gives nothing if there is nothing to claim. */
  constructor(
    private readonly site: Site,
    private readonly state: LifeState,
    private readonly claims: Claims,
    subject: string,
    private readonly tokenIn: (run: Run) => string | undefined,
  ) {
    this.most = site.argument("most");
    this.subject = shownOf(site.node.data.arguments.get(subject) as Op, site.linker);
  }

  tick(run: Run): Status {
    const { node, children } = this.site;
    const self = run.agent.owner as Being;
    if (!node.isRunning(run)) return this.ask(run, self);
    if (self.claims.some((claim) => claim.node === node.info.path)) return children[0].tick(run);
    if (run.isNoting)
      run.note(
        node.info,
        say("Others asked for {0} in the same tick, and their lower ids came first", this.subject(run)),
      );
    return "failure";
  }

  /** A token that is taken fails at once, so that asking for it in every tick interrupts nothing. */
  private ask(run: Run, self: Being): Status {
    const { claims } = this;
    const { info } = this.site.node;
    const [token, limit] = [this.tokenIn(run), Math.trunc(this.most(run))];
    if (token === undefined || claims.heldByOthers(token, self.id) >= limit) {
      if (run.isNoting) run.note(info, this.whyNot(run, token));
      return "failure";
    }
    run.haltPreempted();
    this.state.order(self, () => claims.request(self, info.path, token, limit));
    if (run.isNoting) run.note(info, say("It has asked for {0}, and knows in the next tick", this.subject(run)));
    return "running";
  }

  private whyNot(run: Run, token: string | undefined): Message {
    if (token === undefined) return say("It has no place to claim: the place is nowhere");
    const holders = this.claims.holdersOf(token);
    if (holders.length === 0) return say("Nobody may hold {0}", this.subject(run));
    return withPoints(say("{0} is taken, by:", this.subject(run)), holders, (id) => say("{0}", entity(id)));
  }
}
