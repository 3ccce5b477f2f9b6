using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>The leaves that need no world.</summary>
    internal static class Leaves
    {
        public static void AddTo(Dictionary<string, Func<Site, Node>> all)
        {
            all["check"] = all["fail"] = site => Check(site, site.Argument("condition", false));
            all["succeed"] = site => Check(site, run => true);
            all["waitUntil"] = all["idle"] = WaitUntil;
            all["wait"] = Wait;
            all["set"] = Set;
            all["sendEvent"] = SendEvent;
            all["waitForEvent"] = WaitForEvent;
            all["log"] = Log;
        }

        private static Node Check(Site site, Code condition) => LambdaNode.Instant(site, run => condition(run).Bool);

        private static TaskNode WaitUntil(Site site)
        {
            Code condition = site.Argument("condition", false);
            return new TaskNode(site, run => condition(run).Bool ? Status.Success : Status.Running);
        }

        private static TaskNode Wait(Site site)
        {
            var timer = new NodeTimer(site);
            return new TaskNode(site, run => timer.IsUp(run) ? Status.Success : Status.Running, timer.Start);
        }

        private static Node Set(Site site)
        {
            int key = site.Output("key");
            Code value = site["value"];
            return LambdaNode.Step(site, run => run.Agent.Keys[key] = value(run));
        }

        private static Node SendEvent(Site site)
        {
            string name = site.Constant("event").Text;
            Code to = site["to"], value = site["value"];
            return LambdaNode.Instant(site, run =>
            {
                int receiver = to(run).Entity;
                if (receiver != Value.None) run.Send(receiver, name, value?.Invoke(run));
                return receiver != Value.None;
            });
        }

        private static TaskNode WaitForEvent(Site site)
        {
            string name = site.Constant("event").Text;
            int into = site.Output("into");
            return new TaskNode(site, run =>
            {
                if (!run.Agent.Arrived.TryGetValue(name, out Value value)) return Status.Running;
                if (into >= 0) run.Agent.Keys[into] = value;
                return Status.Success;
            });
        }

        private static Node Log(Site site)
        {
            Code message = site["message"];
            string type = site.Program.Bundle.expressions[NamedIndex.Find(site.Row.args, "message")].type;
            return LambdaNode.Step(site, run => run.Host.Log(run.Agent, message(run).Format(type)));
        }
    }
}
