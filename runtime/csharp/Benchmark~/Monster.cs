namespace Deadwood.Benchmark
{
    /// <summary>The game object of runtime/bench, with the trivial leaves that every game calls.</summary>
    internal sealed class Monster
    {
        public const int TicksPerSecond = 20;

        public readonly int Id;
        public readonly double Sight;
        public double Health = 100, Distance = 30, Hunger, Ammo;

        private const int Cycle = 400;

        private double stamina, dealt, wayLeft;
        private int progress, food, points, noises;

        public Monster(int id)
        {
            Id = id;
            Sight = 12 + id % 5;
            Hunger = id % 60;
        }

        /// <summary>All of its state, to compare games by.</summary>
        public double[] State() =>
            new[] { Health, Distance, Hunger, Ammo, stamina, dealt, wayLeft, progress, food, points, noises };

        /// <summary>
        /// The game's part of a tick. An enemy comes and goes, at a different moment for each monster.
        /// </summary>
        public void Live(int tick)
        {
            int phase = (tick + Id * 37) % Cycle;
            Hunger += 0.1;
            if (phase == 0)
            {
                Distance = 11;
                Ammo = 2;
                stamina = 3;
            }
            else if (phase == 160) Distance = 30;
            else if (Distance <= 2) Health -= 0.5;
        }

        public bool HasStamina() => stamina > 0;

        public bool HasFood() => food > 0;

        public bool IsBored() => points % 3 == 0;

        public bool MakeNoise()
        {
            noises++;
            return true;
        }

        public bool Strike(double damage)
        {
            stamina--;
            dealt += damage;
            return true;
        }

        public bool Spit()
        {
            Ammo--;
            dealt++;
            return true;
        }

        public bool PickUp()
        {
            food += 2;
            return true;
        }

        public bool NextPoint()
        {
            points++;
            wayLeft = 3 + points % 4;
            return true;
        }

        // The tasks return whether they are done.

        public bool Flee(double speed)
        {
            Distance += speed;
            return Distance > 20;
        }

        public bool Rest() => ++progress % 20 == 0 && (Health = 100) > 0;

        public bool Aim() => ++progress % 4 == 0;

        public bool Chase(double speed)
        {
            Distance -= speed;
            return Distance <= 2;
        }

        public bool Forage() => ++progress % 15 == 0;

        public bool Eat()
        {
            if (++progress % 10 != 0) return false;
            food--;
            Hunger = 0;
            return true;
        }

        public bool Walk(double speed)
        {
            wayLeft -= speed;
            return wayLeft <= 0;
        }
    }
}
