using System;

namespace Deadwood.Samples
{
    /// <summary>The component for samples/patrol, with a game's own space, attack and event handler.</summary>
    public class YardGame : DeadwoodLife
    {
        protected override ISpace CreateSpace() => new Yard(TickSeconds);

        protected override Bindings<Being> CreateBindings() => new Bindings<Being>().Action("attack", call =>
        {
            Being self = call.Self;
            Being victim = Life.Find(call["target"].Entity);
            double damage = call["damage"].Number;
            if (victim == null) return false;
            Life.Order(self, () => Life.Combat.Hurt(victim, self, damage, "sting"));
            return true;
        });

        protected override void Awake()
        {
            base.Awake();
            Happened += happened =>
            {
                if (happened.Kind == EventKind.Hit)
                    Console.WriteLine($"{happened.Being.Creature} did {happened.Damage} damage by {happened.Cause}");
            };
            Life.Births.Spawn("monster", new Point(2, 2));
            Life.Births.Spawn("wasp", new Point(4, 4));
        }
    }

    /// <summary>A square of ground with a pillar in it.</summary>
    public sealed class Yard : OpenField
    {
        public Yard(double tickSeconds) : base(tickSeconds) { }

        public override Area Bounds => new Area(0, 0, 20, 20);

        public override bool CanStand(Point at, double width) => at.DistanceTo(new Point(18, 18)) > 1 + width / 2;
    }
}
