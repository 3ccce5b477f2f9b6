using System;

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
                if (site.Constant("among").Text == "everyone") return Holding(site, run => TokenOfAll(name(run).Text));
                return Holding(site, run => TokenOfSquad(name(run).Text, run));
            };
            vocabulary.All.Nodes["claimPlace"] = site =>
            {
                Code at = site["at"];
                return Holding(site, run => TokenOfPlace(at(run).Point));
            };
            vocabulary.All.Functions["holders"] = use => run =>
            {
                string name = use[0, run].Text;
                return life.Claims.Count(TokenOfSquad(name, run)) + life.Claims.Count(TokenOfAll(name));
            };
            vocabulary.All.Functions["isClaimed"] = use => run =>
                TokenOfPlace(use[0, run].Point) is string token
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

        /// <summary>A decorator that runs its child only while the creature holds a token, which may be null.</summary>
        private NodeCode Holding(Site site, Func<Run, string> token)
        {
            CompiledNode node = site.Compiled;
            Code most = site["most"];
            return new NodeCode
            {
                Tick = run =>
                {
                    if (!node.IsRunning(run)) return Ask(run, node, token(run), Numbers.ToInt(most(run).Number));
                    bool holds = ClaimSystem.Holds((Being)run.Agent.Owner, node.Info.Path);
                    return holds ? node.Below[0].Tick(run) : Status.Failure;
                }
            };
        }

        /// <summary>A token that is taken fails at once, so that asking in every tick interrupts nothing.</summary>
        private Status Ask(Run run, CompiledNode node, string token, int most)
        {
            var self = (Being)run.Agent.Owner;
            if (token == null || life.Claims.HeldByOthers(token, self) >= most) return Status.Failure;
            run.HaltPreempted();
            life.Order(self, () => life.Claims.Request(self, node.Info.Path, token, most));
            return Status.Running;
        }
    }
}
