using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The nodes that have one child.</summary>
    internal static class Decorators
    {
        public static void AddTo(Dictionary<string, Func<Site, Node>> all)
        {
            all["invert"] = site => Rewrite(site, Status.Failure, Status.Success);
            all["forceSuccess"] = site => Rewrite(site, Status.Success, Status.Success);
            all["forceFailure"] = site => Rewrite(site, Status.Failure, Status.Failure);
            all["repeat"] = site => Repeat(site, Status.Success);
            all["retry"] = site => Repeat(site, Status.Failure);
            all["timeout"] = Timeout;
            all["cooldown"] = Cooldown;
            all["once"] = all["limit"] = Limit;
            all["chance"] = Chance;
            all["forEach"] = ForEach;
            all["attempt"] = Attempt;
        }

        private static LambdaNode Rewrite(Site site, Status onSuccess, Status onFailure) => new LambdaNode(
            site,
            (run, entering) =>
            {
                Status status = site.Children[0].Tick(run);
                if (status == Status.Running) return status;
                return status == Status.Success ? onSuccess : onFailure;
            });

        private static LambdaNode Repeat(Site site, Status counted)
        {
            Code times = site.Argument("times", double.PositiveInfinity);
            int left = site.Cell();
            return new LambdaNode(site, (run, entering) =>
            {
                if (entering) run.Agent.Cells[left] = times(run).Number;
                Status status = site.Children[0].Tick(run);
                return status == counted && --run.Agent.Cells[left] > 0 ? Status.Running : status;
            });
        }

        private static LambdaNode Timeout(Site site)
        {
            var timer = new NodeTimer(site);
            return new LambdaNode(site, (run, entering) =>
            {
                if (entering) timer.Start(run);
                return timer.IsUp(run) ? Status.Failure : site.Children[0].Tick(run);
            });
        }

        private static LambdaNode Cooldown(Site site)
        {
            var timer = new NodeTimer(site);
            string from = site.Constant("from").Text;
            Func<Run, bool, Status> update = (run, entering) =>
            {
                if (entering && !timer.IsUp(run)) return Status.Failure;
                Status status = site.Children[0].Tick(run);
                bool failedAtOnce = entering && status == Status.Failure;
                if (StartsCooldown(from, entering, status) && !failedAtOnce) timer.Start(run);
                return status;
            };
            return new LambdaNode(site, update, from == "end" ? timer.Start : (Action<Run>)null);
        }

        private static bool StartsCooldown(string from, bool entering, Status status)
        {
            if (from == "end") return status != Status.Running;
            if (from == "start") return entering;
            return status == Status.Success;
        }

        private static LambdaNode Limit(Site site)
        {
            Code times = site.Argument("times", 1);
            int used = site.Cell();
            return new LambdaNode(site, (run, entering) =>
            {
                if (entering && run.Agent.Cells[used] >= times(run).Number) return Status.Failure;
                Status status = site.Children[0].Tick(run);
                if (entering && status != Status.Failure) run.Agent.Cells[used]++;
                return status;
            });
        }

        private static LambdaNode Chance(Site site)
        {
            Code probability = site["probability"];
            int randomId = site.RandomId;
            return new LambdaNode(site, (run, entering) =>
                !entering || run.Roll(randomId, 0) < probability(run).Number
                    ? site.Children[0].Tick(run)
                    : Status.Failure);
        }

        private static Node ForEach(Site site)
        {
            int key = site.Output("item");
            Code list = site["list"];
            string stop = site.Constant("stopOn").Text;
            Status stopOn = stop == "never" ? Status.Running : Run.StatusOf(stop == "success");
            return LambdaNode.Instant(site, run =>
            {
                IReadOnlyList<Value> items = list(run).List;
                for (int i = 0; i < items.Count; i++)
                {
                    run.Agent.Keys[key] = items[i];
                    if (run.TickRound(site.Children[0], i) == stopOn) return stopOn == Status.Success;
                }
                return stopOn != Status.Success;
            });
        }

        private static Node Attempt(Site site)
        {
            Code times = site["times"];
            return LambdaNode.Instant(site, run =>
            {
                double tries = times(run).Number;
                for (int i = 0; i < tries; i++)
                {
                    if (run.TickRound(site.Children[0], i) == Status.Success) return true;
                }
                return false;
            });
        }
    }
}
