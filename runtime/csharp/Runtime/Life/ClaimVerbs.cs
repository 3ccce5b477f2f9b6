using System;
using System.Linq;

namespace Deadwood
{
    /// <summary>What trees can name of claims. A token's text is in saves, so all engines spell it alike.</summary>
    internal sealed class ClaimVerbs
    {
        private readonly Life life;

        public ClaimVerbs(Life life) => this.life = life;

        public void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.All.Nodes["claim"] = site =>
            {
                Code name = site["token"];
                if (site.Constant("among").Text != "everyone")
                    return Holding(site, run => TokenOfSquad(name(run).Text, run));
                string fixedToken = site.OpOf("token").IsConstant ? TokenOfAll(site.Constant("token").Text) : null;
                return Holding(site, run => fixedToken ?? TokenOfAll(name(run).Text));
            };
            vocabulary.All.Nodes["claimPlace"] = site =>
            {
                Code at = site["at"];
                return Holding(site, run => TokenOfPlace(at(run).Point));
            };
            vocabulary.All.Functions["holders"] = use => run =>
            {
                string name = use[0].Text(run);
                return life.Claims.Count(TokenOfSquad(name, run)) + life.Claims.Count(TokenOfAll(name));
            };
            vocabulary.All.Functions["isClaimed"] = use => run =>
                TokenOfPlace(use.PointAt(0, run)) is string token
                && life.Claims.HeldByOthers(token, life.Find(run.Agent.Id)) > 0;
        }

        private static string TokenOfAll(string name) => "everyone: " + name;

        /// <summary>Those that are in no squad count as one.</summary>
        private static string TokenOfSquad(string name, Run run) =>
            "squad " + (run.Agent.Owner is Being self ? self.Squad : "") + ": " + name;

        /// <summary>
        /// That of the square metre in which a place is, at its height to the nearest two metres; null for nowhere.
        /// </summary>
        private static string TokenOfPlace(Point at) => at.IsSomewhere
            ? FormattableString.Invariant($"place {Floor(at.x)} {Floor(at.y)} {Floor(at.z / 2 + 0.5)}")
            : null;

        private static int Floor(double metres) => Numbers.ToInt(Math.Floor(metres));

        /// <summary>The name or the place that a node claims.</summary>
        private static ShownValue Subject(Site site, Run run) =>
            Reports.Show(site.OpOf("token") ?? site.OpOf("at"), site.Compiled, run);

        /// <summary>A decorator that runs its child only while the creature holds a token, which may be null.</summary>
        private NodeCode Holding(Site site, Func<Run, string> token)
        {
            CompiledNode node = site.Compiled;
            Code most = site["most"];
            return new NodeCode
            {
                Tick = run =>
                {
                    if (!node.IsRunning(run)) return Ask(run, site, token(run), Numbers.ToInt(most(run).Number));
                    if (ClaimSystem.Holds((Being)run.Agent.Owner, node.Info.Path)) return node.Below[0].Tick(run);
                    if (!run.IsWatched) return Status.Failure;
                    run.Note(node, new Message(
                        "Others asked for {0} in the same tick, and their lower ids came first", Subject(site, run)));
                    return Status.Failure;
                }
            };
        }

        /// <summary>A token that is taken fails at once, so that asking in every tick interrupts nothing.</summary>
        private Status Ask(Run run, Site site, string token, int most)
        {
            CompiledNode node = site.Compiled;
            var self = (Being)run.Agent.Owner;
            if (token == null || life.Claims.HeldByOthers(token, self) >= most)
            {
                if (run.IsWatched) run.Note(node, WhyRefused(run, site, token));
                return Status.Failure;
            }
            run.HaltPreempted();
            Request(self, node.Info.Path, token, most);
            if (run.IsWatched)
                run.Note(node, new Message("It has asked for {0}, and knows in the next tick", Subject(site, run)));
            return Status.Running;
        }

        /// <summary>It is apart from Ask, whose every call would otherwise allocate what the lambda captures.</summary>
        private void Request(Being self, string node, string token, int most) =>
            life.Order(self, () => life.Claims.Request(self, node, token, most));

        private Message WhyRefused(Run run, Site site, string token)
        {
            if (token == null) return new Message("It has no place to claim: the place is nowhere");
            long[] holders = life.Claims.Holders(token).OrderBy(id => id).ToArray();
            if (holders.Length == 0) return new Message("Nobody may hold {0}", Subject(site, run));
            var taken = new Message("{0} is taken, by:", Subject(site, run));
            return Reasons.WithPoints(taken, holders, id => new Message("{0}", Reasons.Who(id)));
        }
    }
}
