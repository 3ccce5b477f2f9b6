import type { NodeCode } from "../../interpreter/compiled-node.js";
import { unboxing } from "../../interpreter/evaluator.js";
import type { Run } from "../../run.js";
import type { Site } from "../../site.js";
import type { Point3 } from "../../value.js";
import { isSomewhere } from "../../value.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { Claims } from "../systems/claims.js";
import { commonToken, placeToken, squadToken } from "../systems/claims.js";
import type { VerbMaker } from "./verb-maker.js";
import { selfIn } from "./verb-maker.js";

const squadOf = (run: Run): string => selfIn(run)?.squad ?? "";

/** What trees can name of claims. */
export function claimVerbs({ state }: VerbMaker, claims: Claims): Verbs {
  /** A decorator that runs its child only while the creature holds a token. `tokenIn` gives nothing if there is nothing to claim. */
  function claiming(site: Site, tokenIn: (run: Run) => string | undefined): NodeCode {
    const most = site.argument<number>("most");
    const { path } = site.node.info;
    return {
      tick(run) {
        const self = run.agent.owner as Being;
        if (site.node.isRunning(run))
          return self.claims.some(({ node }) => node === path) ? site.children[0].tick(run) : "failure";
        const [token, limit] = [tokenIn(run), Math.trunc(most(run))];
        // A token that is taken fails at once, so that asking for it in every tick interrupts nothing.
        if (token === undefined || claims.heldByOthers(token, self.id) >= limit) return "failure";
        run.haltPreempted();
        state.order(self, () => claims.request(self, path, token, limit));
        return "running";
      },
    };
  }

  return {
    nodes: {
      claim(site) {
        const name = site.argument<string>("token");
        const isCommon = site.constant<string>("among") === "everyone";
        return claiming(site, (run) => (isCommon ? commonToken(name(run)) : squadToken(name(run), squadOf(run))));
      },
      claimPlace(site) {
        const place = site.argument<Point3>("at");
        return claiming(site, (run) => {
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
