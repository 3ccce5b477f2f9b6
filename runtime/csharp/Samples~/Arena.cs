using System;
using System.Collections.Generic;

namespace Deadwood.Samples
{
    /// <summary>
    /// A game that has entities of its own: a guard chases and strikes a hero, first as a tree with world verbs and
    /// then as a whole creature. Its one argument is the exported bundle.json.
    /// </summary>
    public sealed class Arena
    {
        public const long GuardId = (7L << 56) + 1, HeroId = 2;

        public Arena()
        {
            Fighters[GuardId] = new Fighter { At = new Point(0, 0) };
            Fighters[HeroId] = new Fighter { At = new Point(6, 0), IsPlayer = true };
        }

        public Dictionary<long, Fighter> Fighters { get; } = new Dictionary<long, Fighter>();

        public static void Main(string[] arguments)
        {
            Bundle bundle = BundleFile.Read(arguments[0]);
            new Arena().PlayTrees(bundle);
            new Arena().PlayCreatures(bundle);
        }

        public GameWorld World()
        {
            var world = new GameWorld(new ArenaPositions(Fighters))
            {
                Senses = new ArenaSenses(Fighters),
                Navigation = new ArenaNavigation(Fighters),
                Health = new ArenaHealth(Fighters)
            };
            return world;
        }

        /// <summary>The game's own update, in which it moves its walkers.</summary>
        public void Move(double seconds)
        {
            foreach (Fighter fighter in Fighters.Values)
            {
                if (!(fighter.Walk is WalkRequest walk)) continue;
                Point offset = (walk.Target == Value.None ? walk.To : Fighters[walk.Target].At) - fighter.At;
                if (offset.Length > 0) fighter.At += offset * Math.Min(1, walk.Speed * seconds / offset.Length);
            }
        }

        private void PlayTrees(Bundle bundle)
        {
            GameWorld world = World();
            Program brain = bundle.LoadTree("guard", new Bindings<Fighter>().World(world));
            var guards = new Population(seed: 0);
            Agent guard = guards.Add(GuardId, Fighters[GuardId], brain);
            guards.AddWithoutBrain(HeroId, Fighters[HeroId]);
            guards.ThinkEvery(guard, 2);
            for (int tick = 0; tick < 80; tick++)
            {
                guards.Tick(tick / 20.0);
                Move(1 / 20.0);
                if (tick != 20) continue;
                byte[] saved = guards.Save();
                guards.Load(saved, id => Fighters[id], brain);
            }
            Console.WriteLine($"the hero has {Fighters[HeroId].Health} health");
        }

        private void PlayCreatures(Bundle bundle)
        {
            GameWorld world = World();
            var life = new Life(bundle, world, seed: 0);
            life.Births.Adopt(GuardId, "guard");
            life.Births.AdoptWithoutBrain(HeroId, "hero");
            life.OnEvent = happened =>
            {
                if (happened.Kind == EventKind.Death)
                    Console.WriteLine($"{happened.Creature} died at {life.Seconds:F0} s");
            };
            var step = new FixedStep(bundle.tickRate, life, life.Tick);
            for (int frame = 0; frame < 400; frame++)
            {
                double frameSeconds = 1 / 60.0;
                step.Advance(frameSeconds);
                Move(frameSeconds);
            }
        }
    }

    /// <summary>The game's own entity.</summary>
    public sealed class Fighter
    {
        public Point At;
        public double Health = 10;
        public bool IsPlayer;
        public WalkRequest? Walk;
    }

    public sealed class ArenaPositions : GamePositions
    {
        private readonly Dictionary<long, Fighter> fighters;

        public ArenaPositions(Dictionary<long, Fighter> fighters) => this.fighters = fighters;

        public override Point Position(long id) => fighters.TryGetValue(id, out Fighter it) ? it.At : Point.Nowhere;
    }

    public sealed class ArenaSenses : GameSenses
    {
        private readonly Dictionary<long, Fighter> fighters;

        public ArenaSenses(Dictionary<long, Fighter> fighters) => this.fighters = fighters;

        public override void Near(long asker, Point centre, double range, string tag, ICollection<long> found)
        {
            foreach (KeyValuePair<long, Fighter> each in fighters)
            {
                if (tag != "player" || each.Value.IsPlayer) found.Add(each.Key);
            }
        }
    }

    public sealed class ArenaNavigation : GameNavigation
    {
        private readonly Dictionary<long, Fighter> fighters;

        public ArenaNavigation(Dictionary<long, Fighter> fighters) => this.fighters = fighters;

        public override void Request(long walker, WalkRequest request) => fighters[walker].Walk = request;

        public override WalkProgress Poll(long walker) => WalkProgress.Moving;

        public override void Stop(long walker) => fighters[walker].Walk = null;
    }

    public sealed class ArenaHealth : GameHealth
    {
        private readonly Dictionary<long, Fighter> fighters;

        public ArenaHealth(Dictionary<long, Fighter> fighters) => this.fighters = fighters;

        public override double Health(long id) => fighters[id].Health;

        public override void SetHealth(long id, double health) => fighters[id].Health = health;
    }
}
