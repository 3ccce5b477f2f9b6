import type { NodeFactory } from "../node.js";
import { LambdaNode, Timer } from "../node.js";
import { type Status, statusOf } from "../run.js";
import type { Value } from "../value.js";

const rewrite =
  (onSuccess: Status, onFailure: Status): NodeFactory =>
  (site) =>
    new LambdaNode(site, (run) => {
      const status = site.children[0].tick(run);
      if (status === "running") return status;
      return status === "success" ? onSuccess : onFailure;
    });

const repeat =
  (counted: Status): NodeFactory =>
  (site) => {
    const times = site.argument("times", Number.POSITIVE_INFINITY);
    const left = site.cell();
    return new LambdaNode(site, (run, entering) => {
      if (entering) run.agent.cells[left] = times(run);
      const status = site.children[0].tick(run);
      return status === counted && --run.agent.cells[left] > 0 ? "running" : status;
    });
  };

const timeout: NodeFactory = (site) => {
  const timer = new Timer(site);
  return new LambdaNode(site, (run, entering) => {
    if (entering) timer.start(run);
    return timer.isUp(run) ? "failure" : site.children[0].tick(run);
  });
};

function startsCooldown(from: string, entering: boolean, status: Status): boolean {
  if (from === "end") return status !== "running";
  if (from === "start") return entering;
  return status === "success";
}

const cooldown: NodeFactory = (site) => {
  const timer = new Timer(site);
  const from = site.constant<string>("from");
  return new LambdaNode(
    site,
    (run, entering) => {
      if (entering && !timer.isUp(run)) return "failure";
      const status = site.children[0].tick(run);
      const failedAtOnce = entering && status === "failure";

      if (startsCooldown(from, entering, status) && !failedAtOnce) timer.start(run);
      return status;
    },
    from === "end" ? (run) => timer.start(run) : undefined,
  );
};

const limit: NodeFactory = (site) => {
  const times = site.argument("times", 1);
  const used = site.cell();
  return new LambdaNode(site, (run, entering) => {
    if (entering && run.agent.cells[used] >= times(run)) return "failure";
    const status = site.children[0].tick(run);
    if (entering && status !== "failure") run.agent.cells[used]++;
    return status;
  });
};

const chance: NodeFactory = (site) => {
  const probability = site.argument<number>("probability");
  const randomId = site.randomId;
  return new LambdaNode(site, (run, entering) =>
    !entering || run.roll(randomId, 0) < probability(run) ? site.children[0].tick(run) : "failure",
  );
};

const forEach: NodeFactory = (site) => {
  const key = site.output("item");
  const list = site.argument<readonly Value[]>("list");
  const stopOn = site.constant<string>("stopOn");
  return new LambdaNode(site, (run) => {
    for (const [i, item] of list(run).entries()) {
      run.agent.keys[key] = item;
      const status = run.tickRound(site.children[0], i);
      if (status === stopOn) return status;
    }
    return statusOf(stopOn !== "success");
  });
};

const attempt: NodeFactory = (site) => {
  const times = site.argument<number>("times");
  return new LambdaNode(site, (run) => {
    const tries = times(run);
    for (let i = 0; i < tries; i++) if (run.tickRound(site.children[0], i) === "success") return "success";
    return "failure";
  });
};

export const DECORATORS: Readonly<Record<string, NodeFactory>> = {
  invert: rewrite("failure", "success"),
  forceSuccess: rewrite("success", "success"),
  forceFailure: rewrite("failure", "failure"),
  repeat: repeat("success"),
  retry: repeat("failure"),
  timeout,
  cooldown,
  once: limit,
  limit,
  chance,
  forEach,
  attempt,
};
