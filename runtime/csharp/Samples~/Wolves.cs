using System;
using Deadwood.Generated;

namespace Deadwood.Samples
{
    /// <summary>
    /// Runs the tree of samples/wolf twice: bound by name, and bound through GameNodes. Its one argument is the
    /// exported bundle.json.
    /// </summary>
    public static class Wolves
    {
        public static bool IsFullMoon { get; set; } = true;

        public static void Main(string[] arguments)
        {
            Bundle bundle = BundleFile.Read(arguments[0]);
            Bindings<Wolf> bindings = new Bindings<Wolf>()
                .Condition("isFullMoon", call => Wolves.IsFullMoon)
                .Action("howl", call => call.Self.Howl(call["volume"].Number))
                .Task("eat",
                    slots: 1,
                    canStart: call => call.Self.Hunger > 0,
                    tick: call =>
                    {
                        call.Self.Bite();
                        call.SetSlot(0, call.Slot(0) + 1);
                        return call.Slot(0) < call["bites"].Number ? Status.Running : Status.Success;
                    },
                    halt: call => call.Self.DropFood())
                .Property("hunger", wolf => wolf.Hunger)
                .Function("distanceToDen", call => call["place"].Point.DistanceTo(call.Self.Den))
                .Node("slowly", Wolves.Slowly);
            Play(bundle, bindings);
            Play(bundle, new WolfNodes().Bindings());
        }

        /// <summary>A decorator that ticks its child in every second tick.</summary>
        public static Node Slowly(Site site)
        {
            int ticks = site.Cell("ticks");
            return new LambdaNode(site, (run, entering) =>
            {
                if (entering) run.Agent.Cells[ticks] = 0;
                return run.Agent.Cells[ticks]++ % 2 == 0 ? site.Children[0].Tick(run) : Status.Running;
            });
        }

        private static void Play(Bundle bundle, Bindings<Wolf> bindings)
        {
            Program brain = bundle.LoadTree("wolf", bindings);
            var wolves = new Population(seed: 0);
            wolves.Add(0, new Wolf(), brain);
            for (int tick = 0; tick < 100; tick++) wolves.Tick(tick / 20.0);
        }
    }

    /// <summary>The same bindings, with a typed member for each declaration.</summary>
    public sealed class WolfNodes : GameNodes<Wolf>
    {
        public override bool IsFullMoon(Call<Wolf> call) => Wolves.IsFullMoon;
        public override bool Howl(Call<Wolf> call, double volume) => call.Self.Howl(volume);

        public override int SlotsEat() => 1;
        public override bool CanStartEat(Call<Wolf> call, double bites) => call.Self.Hunger > 0;
        public override Status Eat(Call<Wolf> call, double bites)
        {
            call.Self.Bite();
            call.SetSlot(0, call.Slot(0) + 1);
            return call.Slot(0) < bites ? Status.Running : Status.Success;
        }
        public override void HaltEat(Call<Wolf> call) => call.Self.DropFood();

        public override double Hunger(Wolf entity) => entity.Hunger;
        public override double DistanceToDen(Call<Wolf> call, Point place) => place.DistanceTo(call.Self.Den);
        public override Node Slowly(Site site) => Wolves.Slowly(site);
    }

    /// <summary>The game's own object, which a tree controls.</summary>
    public sealed class Wolf
    {
        public Point Den { get; } = new Point(0, 0);

        public double Hunger { get; } = 2;

        public bool Howl(double volume)
        {
            Console.WriteLine($"howl {volume}");
            return true;
        }

        public void Bite() => Console.WriteLine("bite");

        public void DropFood() => Console.WriteLine("drop the food");
    }
}
