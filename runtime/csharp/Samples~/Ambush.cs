using System;

namespace Deadwood.Samples
{
    /// <summary>
    /// A hero that the game steers makes a noise, is struck and slowed by an ogre, and shoots back. Its one argument is
    /// the exported bundle.json.
    /// </summary>
    public static class Ambush
    {
        private const double WalkSpeed = 4;

        public static void Main(string[] arguments)
        {
            var life = new Life(BundleFile.Read(arguments[0]), new OpenField(0.05), seed: 0);
            Being ogre = life.Births.Spawn("ogre", new Point(0, 0)), hero = life.Births.Spawn("hero", new Point(4, 0));
            life.OnEvent = happened =>
            {
                if (happened.Kind == EventKind.Notice)
                    Say($"{happened.Creature} noticed the hero by {happened.Sense}");
            };

            life.Perception.MakeNoise(hero, hero.Position, range: 10, awareness: 1);
            Play(life, 1);
            foreach (Strike strike in life.Attacks.Strikes())
                Say($"a {strike.Shape} of {strike.Range} m lands in {(strike.ActiveFrom - life.Now) / 1e6} s");
            Play(life, 20);
            Say($"the hero walks at {WalkSpeed * life.Effects.SpeedFactor(hero)} m/s");
            life.Attacks.Shoot(hero, "arrow", ogre.Position);
            Play(life, 1);
            foreach (Projectile shot in life.Attacks.Projectiles())
                Say($"{shot.Kind} {shot.Id} is at {shot.At.x:F1}, {shot.At.y:F1}");

            Play(life, 20);
            Say($"{ogre.Creature} has {ogre.Health} health");
        }

        private static void Play(Life life, int ticks)
        {
            for (int i = 0; i < ticks; i++) life.Tick(life.Ticks / 20.0);
        }

        private static void Say(FormattableString line) => Console.WriteLine(FormattableString.Invariant(line));
    }
}
