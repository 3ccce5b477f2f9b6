using System;
using System.Collections.Generic;

namespace Deadwood.Tests
{
    /// <summary>A space with a door, water, a roof and a wall. The other engines' tests have the same one.</summary>
    internal sealed class TestField : OpenField
    {
        public readonly List<string> Lines = new List<string>();
        public int Tick;

        public static readonly Point Door = new Point(6, 6);
        private bool doorStands = true;

        public TestField() : base(1.0 / 20) { }

        public override string Difficulty => Tick < 60 ? "hard" : "normal";

        public override string DayOfYear => "10-31";

        public override double Hour => Tick / 20.0;

        public override double Daylight => Tick % 200 < 150 ? 0 : 1;

        public override Area Bounds => new Area(0, 0, 16, 16);

        /// <summary>One of each thing that a game can bind.</summary>
        public static Bindings<Being> GameBindings(Func<Life> life) => new Bindings<Being>()
            .Condition("lucky", call => call.Random(0) < call["odds"].Number)
            .Action("measure", call =>
            {
                if (call.Random(1) < 0.1) throw new InvalidOperationException("clumsy");
                Being self = call.Self;
                if (call.Random(2) < 0.05) life().Combat.Hurt(self, null, 1, "haste");
                if (call.Random(3) < 0.05) life().Order(self, () => life().Combat.Hurt(self, null, 1, "patience"));
                if (call.Random(4) < 0.01) life().Births.Spawn("bat", Door);
                call.Set("into", call["place"].Point.x + call.Seconds);
                return call.Self.IsAlive;
            })
            .Task("work", slots: 1, tick: call =>
            {
                call.SetSlot(0, call.Slot(0) + 1);
                return call.Slot(0) < call["ticks"].Number ? Status.Running : Status.Success;
            })
            .Node("backwards", site =>
                new LambdaNode(site, (run, entering) => site.Children[site.Children.Count - 1].Tick(run)))
            .Property("serial", being => being.Id * 2.0)
            .Function("jitter", call => call["around"].Number + call.Random(0));

        public override bool HasRoof(Point at) => at.y < 4;

        public override bool HasDoor(Point at) => doorStands && at.Flat.DistanceTo(Door) < 3;

        public override double WaterDepth(Point at) => at.x < 3 ? 2 : 0;

        public override IReadOnlyList<Point> Places(string tag) => tag.Length == 0
            ? Array.Empty<Point>()
            : new[] { Door, new Point(2, 9), new Point(13, 3) };

        public override bool CanStand(Point at, double width) => at.y < 10 || Math.Abs(at.x - 10) > width + 0.5;

        public override bool CanSee(Being being, Being other) => (being.Position.x < 12) == (other.Position.x < 12);

        /// <summary>A thin wall stands where x is 12.</summary>
        public override double Raycast(Point from, Point to) =>
            (from.x < 12) == (to.x < 12) ? 1 : Math.Min(0.999, (12 - from.x) / (to.x - from.x));

        public override double PathLength(Being being, Point to) =>
            Math.Abs(to.x - being.Position.x) + Math.Abs(to.y - being.Position.y);

        public override Point Obstacle(Being being) => HasDoor(being.Position) ? Door : Point.Nowhere;

        public override void SetAnimation(Being being, string flag, bool isOn) =>
            Lines.Add($"animate {being.Id} {flag} {(isOn ? "true" : "false")}");

        public override void BreakDoor(Point at) => doorStands = false;
    }
}
