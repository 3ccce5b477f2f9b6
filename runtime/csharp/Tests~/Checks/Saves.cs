using System;
using System.IO;
using System.Linq;
using System.Text;
using Deadwood.Generated;
using Deadwood.Samples;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>Files, refusals and reloading. The parity cases show that the saves are Java's.</summary>
    internal static class Saves
    {
        public static void ALifeRunsOnFromAFileAsIfItHadNeverStopped()
        {
            Life life = Fight(), other = new Life(Export(), new OpenField(0.05), 99);
            life.Save("saves/fight.json");
            life.Save("saves/fight.json");
            Lines("fight.json", Directory.GetFiles("saves").Select(Path.GetFileName));
            other.Load("saves/fight.json");
            Play(life, life.Tick, 100);
            Play(other, other.Tick, 100);
            Equal(Text(life), Text(other));
        }

        public static void ACutOffForeignOrDamagedFileIsRefusedAndNothingChanges()
        {
            Life life = Fight();
            string whole = Text(life);
            Play(life, life.Tick, 5);
            string before = Text(life);
            Being first = life.Beings[0];
            Action<string, string> refuse =
                (why, json) => Throws<InvalidDataException>(why, () => life.Load(Encoding.UTF8.GetBytes(json)));
            for (int length = 0; length < whole.Length - 1; length += 37) refuse("cut off", whole.Substring(0, length));
            refuse("not a saved game", File.ReadAllText("arena/bundle.json"));
            refuse("a save of a population, not of a life", Encoding.UTF8.GetString(Strict().Save()));
            refuse("format 2, from a newer Deadwood", whole.Replace("\"life\",\"format\":1", "\"life\",\"format\":2"));
            refuse("damaged, at /stats/all/0/set.", whole.Replace("\"set\":0", "\"set\":9"));
            refuse("damaged, at /fire.", whole.Replace("\"fire\":", "\"smoke\":"));
            refuse("at most 100 levels", new string('[', 1000000));
            refuse("at most 1000 characters", new string('7', 1000000));
            Throws<InvalidDataException>("not UTF-8", () => life.Load(new byte[] { 0xff, 0xfe, 0x7b }));
            Equal(before, Text(life));
            Equal(first, life.Beings[0]);
        }

        public static void APopulationLeavesOutWhomTheGameLacksAndNeedsEveryTree()
        {
            Population all = Strict();
            Program brain = Export().LoadTree("listener", new Bindings<string>());
            all.Add(1, "a", brain);
            all.Add(2, "b", brain);
            byte[] save = all.Save();
            Throws<InvalidDataException>("an agent of the tree `listener`", () => all.Load(save, id => "a"));
            all.Load(save, id => id == 1 ? null : "c", brain);
            Lines("c", all.Agents.Select(agent => (string)agent.Owner));
        }

        public static void ALifeReloadsAndKeepsItsBindingsThoughTheirSourceIsOld()
        {
            Life life = Fight();
            Being guard = life.Beings[0];
            string running = Running(guard.Agent);
            Has("chase", running);
            Equal(true, guard.Agent.Program.IsGenerated);
            Throws<ArgumentException>(
                "another version", () => life.Reload(Export("edited"), GameTrees.Use(new Bindings<Being>())));
            life.Reload(Export("edited"));
            Equal(running, Running(guard.Agent));
            Equal(false, guard.Agent.Program.IsGenerated);
            Play(life, life.Tick, 40);
            Equal(true, life.Beings[1].Health <= 5);
        }

        private static string Text(Life life) => Encoding.UTF8.GetString(life.Save());

        /// <summary>A guard on its way to a hero who burns.</summary>
        private static Life Fight()
        {
            var life = new Life(Export(), new OpenField(0.05), 0, GameTrees.Use(new Bindings<Being>()));
            life.Births.Spawn("guard", new Point(0.1, 0.2)).Label = "\"\\\n\u00e9\ud83d";
            life.Combat.Ignite(life.Births.Spawn("hero", new Point(4, 1, 0.25)), 3, 0.1);
            Play(life, life.Tick, 10);
            return life;
        }
    }
}
