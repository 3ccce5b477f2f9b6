using System;

namespace Deadwood.Benchmark
{
    /// <summary>The monster's behaviour as plain if and else, which is as fast as any engine could be.</summary>
    internal sealed class HandWrittenGame : Game
    {
        private const double Speed = 0.3;
        private const double Strength = 2;

        private readonly Mind[] minds;

        public HandWrittenGame(int count) : base(count) => minds = Array.ConvertAll(Monsters, monster => new Mind());

        private enum Doing { Nothing, Flee, Rest, Recover, Aim, Reload, Forage, Eat, Walk, Pause }

        protected override void Think()
        {
            for (int i = 0; i < Monsters.Length; i++) minds[i].Doing = Think(Monsters[i], minds[i]);
        }

        private static Doing Retreat(Monster monster, Mind mind)
        {
            if (mind.Doing != Doing.Flee && mind.Doing != Doing.Rest) monster.MakeNoise();
            if (mind.Doing != Doing.Rest && !monster.Flee(Speed * 1.5)) return Doing.Flee;
            return monster.Rest() ? Doing.Nothing : Doing.Rest;
        }

        private static Doing Feed(Monster monster, Mind mind)
        {
            if (mind.Doing == Doing.Forage || (mind.Doing != Doing.Eat && !monster.HasFood()))
            {
                if (!monster.Forage()) return Doing.Forage;
                monster.PickUp();
            }
            return monster.Eat() ? Doing.Nothing : Doing.Eat;
        }

        private Doing Think(Monster monster, Mind mind)
        {
            if (monster.Health < 30) return Retreat(monster, mind);
            if (monster.Distance < monster.Sight) return Fight(monster, mind);
            if (monster.Hunger > 60 || (monster.Health < 50 && monster.Hunger > 30)) return Feed(monster, mind);
            return Patrol(monster, mind);
        }

        private Doing Fight(Monster monster, Mind mind)
        {
            if (monster.Distance <= 2)
            {
                if (mind.Doing != Doing.Recover) monster.Strike(monster.HasStamina() ? Strength * 2 : Strength);
                return Pause(mind, Doing.Recover, 6);
            }
            if (monster.Distance < 6 && monster.Ammo > 0)
            {
                bool hasSpat = mind.Doing == Doing.Reload || (monster.Aim() && monster.Spit());
                return hasSpat ? Pause(mind, Doing.Reload, 4) : Doing.Aim;
            }
            monster.Chase(Speed);
            return Doing.Nothing;
        }

        private Doing Patrol(Monster monster, Mind mind)
        {
            if (mind.Doing != Doing.Pause)
            {
                if (mind.Doing != Doing.Walk) monster.NextPoint();
                if (!monster.Walk(Speed * 0.5)) return Doing.Walk;
                if (monster.IsBored()) monster.MakeNoise();
            }
            return Pause(mind, Doing.Pause, 10);
        }

        private Doing Pause(Mind mind, Doing doing, int ticks)
        {
            if (mind.Doing != doing) mind.Until = Ticks + ticks;
            return Ticks >= mind.Until ? Doing.Nothing : doing;
        }

        private sealed class Mind
        {
            public Doing Doing;
            public int Until;
        }
    }
}
