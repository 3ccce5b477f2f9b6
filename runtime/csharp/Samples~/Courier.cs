using System;
using System.Threading;
using System.Threading.Tasks;

namespace Deadwood.Samples
{
    /// <summary>
    /// A tree that waits for a .NET task, and keeps its result in a key of the game's own type. Its one argument is the
    /// exported bundle.json.
    /// </summary>
    public static class Courier
    {
        public static void Main(string[] arguments)
        {
            Bindings<Fighter> bindings = new Bindings<Fighter>()
                .Type<Trail>("trail", trail => trail.Steps, text => new Trail(text))
                .AsyncTask("plan", (call, cancelled) => FindTrail(call["to"].Point, cancelled), (call, trail) =>
                {
                    call.Set("into", Value.Of(trail));
                    return true;
                })
                .Task("follow", call => call.Self.Health > 0 ? Follow(call["trail"].As<Trail>()) : Status.Failure);
            var couriers = new Population(seed: 0);
            couriers.Add(0, new Fighter(), BundleFile.Read(arguments[0]).LoadTree("courier", bindings));
            couriers.Tick(0);
        }

        private static Task<Trail> FindTrail(Point to, CancellationToken cancelled) => cancelled.IsCancellationRequested
            ? Task.FromCanceled<Trail>(cancelled)
            : Task.FromResult(new Trail(new string('e', (int)to.x) + new string('s', (int)to.y)));

        private static Status Follow(Trail trail)
        {
            Console.WriteLine($"following {trail.Steps}");
            return Status.Success;
        }
    }

    /// <summary>The game's own type.</summary>
    public sealed class Trail
    {
        public Trail(string steps) => Steps = steps;

        public string Steps { get; }
    }
}
