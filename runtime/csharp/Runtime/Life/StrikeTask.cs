using System;

namespace Deadwood
{
    /// <summary>The strike node: an attack with a shape, a wind-up and a recovery.</summary>
    internal sealed class StrikeTask
    {
        private readonly Life life;
        private readonly Site site;
        private readonly string path, hits;
        private readonly Aim aim;
        private readonly StrikeShape shape;
        private readonly bool followsAttacker, tracks;

        /// <summary>Cells that hold microseconds. A stun moves the first of them on.</summary>
        private readonly int started, windUp, length;

        public StrikeTask(Site site, Life life)
        {
            this.life = life;
            this.site = site;
            path = site.Compiled.Info.Path;
            hits = site.Constant("hits").Text;
            aim = new Aim(site, "at", false);
            shape = (StrikeShape)Enum.Parse(typeof(StrikeShape), site.Constant("shape").Text, true);
            followsAttacker = site.Constant("from").Text == "self";
            tracks = site.Constant("tracks").Bool;
            started = site.TaskCell("started");
            windUp = site.TaskCell("windUp");
            length = site.TaskCell("length");
        }

        public NodeCode Code() => new NodeCode
        {
            CanStart = aim.CanStart,
            Start = Start,
            Tick = Tick,
            Halt = Halt
        };

        private void Start(Run run)
        {
            aim.Start(run);
            var self = (Being)run.Agent.Owner;
            Point at = aim.Now(run);
            var strike = new Strike
            {
                Attacker = self.Id,
                Node = path,
                Shape = shape,
                Origin = followsAttacker ? self.Position : at,
                Direction = Directions.AlongGround(self.Position, at, self.Facing),
                Range = Number(run, "range"),
                Angle = Number(run, "angle"),
                Width = Number(run, "width"),
                FollowsAttacker = followsAttacker,
                From = run.Now,
                Hits = hits
            };
            strike.ActiveFrom = strike.From + Numbers.Micros(Number(run, "windUp"));
            strike.ActiveUntil = strike.ActiveFrom + Numbers.Micros(Number(run, "active"));
            strike.Until = strike.ActiveUntil + Numbers.Micros(Number(run, "recovery"));
            string effect = site["effect"]?.Invoke(run).Text ?? "";
            strike.Target = aim.Target(run);
            strike.Damage = Number(run, "damage");
            strike.KnockBack = Number(run, "knockBack");
            strike.Effect = effect.Length == 0 ? "" : life.Effects.TypeOf(effect).Row.name;

            double[] cells = run.Agent.Cells;
            cells[started] = strike.From;
            cells[windUp] = strike.ActiveFrom - strike.From;
            cells[length] = strike.Until - strike.From;
            life.Surroundings.Face(run, site.Compiled, at);
            life.Order(self, () => life.Strikes.Start(self, strike));
        }

        /// <summary>Once it has started, it goes on even if its target is gone.</summary>
        private Status Tick(Run run)
        {
            Point at = aim.Now(run);
            double[] cells = run.Agent.Cells;
            double elapsed = run.Now - cells[started];
            if (tracks && elapsed > 0 && elapsed < cells[windUp] && at.IsSomewhere) Track(run, at);
            if (elapsed >= cells[length]) return Status.Success;
            if (run.IsWatched) run.Note(site.Compiled, Describe(cells[windUp] - elapsed, cells[length] - elapsed));
            return Status.Running;
        }

        private static Message Describe(double windUpLeft, double left) => windUpLeft > 0
            ? new Message("Winding up, {0} s left", Numbers.Text(windUpLeft / 1e6))
            : new Message("It has struck, and ends in {0} s", Numbers.Text(left / 1e6));

        private void Track(Run run, Point at)
        {
            var self = (Being)run.Agent.Owner;
            life.Surroundings.Face(run, site.Compiled, at);
            life.Order(self, () => life.Strikes.Aim(self, path, at));
        }

        private void Halt(Run run)
        {
            var self = (Being)run.Agent.Owner;
            life.Order(self, () => life.Strikes.Cancel(self.Id, path));
        }

        private double Number(Run run, string argument) => site[argument](run).Number;
    }
}
