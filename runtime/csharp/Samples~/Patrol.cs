using System;
using System.Globalization;

namespace Deadwood.Samples
{
    /// <summary>
    /// Runs the monster of samples/patrol for ten seconds. Its one argument is the exported bundle.json.
    /// </summary>
    public sealed class Patrol : OpenField
    {
        private Patrol() : base(1.0 / 20) { }

        public static void Main(string[] arguments)
        {
            Bundle bundle = BundleFile.Read(arguments[0]);
            var life = new Life(bundle, new Patrol(), seed: 0);
            life.Births.Spawn("monster", new Point(0, 0)).Agent["patrolPoints"] =
                new Value[] { new Point(4, 0), new Point(4, 4) };
            for (int tick = 0; tick < 200; tick++) life.Tick(tick / 20.0);
        }

        public override void SetAnimation(Being being, string flag, bool isOn)
        {
            if (isOn)
                Console.WriteLine(string.Format(
                    CultureInfo.InvariantCulture, "{0} at {1:F1}, {2:F1}", flag, being.Position.x, being.Position.y));
        }
    }
}
