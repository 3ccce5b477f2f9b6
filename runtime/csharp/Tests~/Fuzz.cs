using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using Deadwood.Samples;

namespace Deadwood.Tests
{
    /// <summary>
    /// Damages saves of a bundle's creatures at random, and loads them. A save must be refused with nothing changed, or
    /// load and run. Its arguments are the bundle.json, the seconds to run for, and the seed.
    /// </summary>
    internal static class Fuzz
    {
        private static readonly string[] Pieces =
        {
            "0", "-1", "1", "0.5", "1e400", "-1e400", "1e-400", "2147483648", "9007199254740993", "1e99999999999",
            "null", "true", "[]", "{}", "[0,0]", "[1e308,1e308,1e308]", "\"\"", "\"NaN\"", "\"Infinity\"", "\"-0.0\"",
            "\"-1\"", "\"9223372036854775807\"", "\"\\ud800\"", "\"\\u12", "\\", "\"", ",", "-", "[", "}"
        };

        public static void Main(string[] arguments)
        {
            Bundle bundle = BundleFile.Read(arguments[0]);
            var random = new Random(int.Parse(arguments[2], CultureInfo.InvariantCulture));
            var life = new Life(bundle, new OpenField(0.05), 0) { OnEvent = happened => { } };
            string[] saves = Saves(life, bundle);
            int loaded = 0, tried = 0;
            double seconds = double.Parse(arguments[1], CultureInfo.InvariantCulture);
            for (var time = Stopwatch.StartNew(); time.Elapsed.TotalSeconds < seconds; tried++)
            {
                string json = saves[random.Next(saves.Length)];
                for (int changes = 1 + random.Next(3); changes > 0; changes--) json = Damage(json, random);

                // It is written first, in case the load never returns.
                File.WriteAllText("crash-save.json", json);
                if (Load(life, json)) loaded++;
            }
            File.Delete("crash-save.json");
            Console.WriteLine($"{tried} saves: {loaded} loaded, and the others were refused");
        }

        /// <summary>Two of each creature. Some burn, shoot, have effects, think less often or have died.</summary>
        private static string[] Saves(Life life, Bundle bundle)
        {
            life.Births.Cap = 2 * bundle.creatures.Length;
            life.Spawners.Use(bundle.spawns.Select(rule => new Spawner(rule.name)));
            for (int i = 0; i < life.Births.Cap; i++)
                life.Births.Spawn(bundle.creatures[i / 2].name, new Point(i % 5, i / 5.0));
            return Enumerable.Range(0, 6).Select(round =>
            {
                Being being = life.Beings[round % life.Beings.Count];
                life.Brains.ThinkEvery(being, 3);
                life.Combat.Ignite(being, 3, 1);
                foreach (string effect in life.Content.Effects.Keys) life.Effects.Apply(being, effect);
                foreach (string shot in life.Content.Projectiles.Keys) life.Attacks.Shoot(being, shot, new Point(9, 9));
                life.Deaths.Kill(life.Beings[life.Beings.Count - 1], being, "fuzz");
                for (int i = 0; i < 1 + round * 7; i++) life.Tick(life.Ticks / 20.0);
                return Encoding.UTF8.GetString(life.Save());
            }).ToArray();
        }

        /// <summary>Most often it replaces one value, which leaves the JSON whole.</summary>
        private static string Damage(string json, Random random)
        {
            int start = random.Next(json.Length), end = Math.Min(json.Length, start + random.Next(20));
            if (random.Next(5) > 0)
            {
                start = json.IndexOfAny(":[".ToCharArray(), start) + 1;
                end = Math.Max(start, json.IndexOfAny(",]}".ToCharArray(), start));
            }
            return json.Remove(start, end - start).Insert(start, Pieces[random.Next(Pieces.Length)]);
        }

        private static bool Load(Life life, string json)
        {
            byte[] before = life.Save();
            try { life.Load(Encoding.UTF8.GetBytes(json)); }
            catch (InvalidDataException)
            {
                if (!before.SequenceEqual(life.Save()))
                    throw new InvalidOperationException("A refusal changed the Life.");
                return false;
            }
            for (int i = 0; i < 3; i++) life.Tick(life.Seconds + 0.05);
            return true;
        }
    }
}
