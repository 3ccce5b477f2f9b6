using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Replaces a Life's project or its state, between ticks: reloading, saving and loading.</summary>
    internal static class LifeRestorer
    {
        private const string Kind = "life";

        public static void Reload(Life life, CompiledContent edited)
        {
            var changes = new Dictionary<CompiledCreature, ProgramChange>();
            foreach (CompiledCreature old in life.Content.Creatures.Values)
            {
                if (edited.Creatures.TryGetValue(old.Row.name, out CompiledCreature kind))
                    changes[old] = new ProgramChange(old.Program, kind.Program);
            }
            life.Reactions.Batch(() =>
            {
                life.Brains.WithoutOrders(being =>
                {
                    if (changes.TryGetValue(being.Compiled, out ProgramChange change))
                    {
                        life.Runner.Main.HaltFor(being.Agent, change);
                        return;
                    }
                    life.Reactions.Halt(being);
                    life.Deaths.Remove(being);
                });
                life.Deaths.Sweep();
                life.Content = edited;
                var former = new List<FormerStats>();
                foreach (Being being in life.Beings)
                {
                    former.Add(new FormerStats(being, being.Compiled.Variables.Keys, being.MaxHealth));
                    being.Agent.MoveTo(changes[being.Compiled]);
                    CompiledCreature kind = edited.Creatures[being.Creature];

                    // One that is still in its kind's squad follows an edit of that.
                    if (being.Squad == being.Compiled.Row.squad) being.Squad = kind.Row.squad;
                    being.Become(kind);
                }
                foreach (LifeSystem system in life.Systems) system.Reloaded();
                life.Condition.FollowEdit(former);
            });
            life.Runner.ForgetPrograms();
        }

        public static byte[] Save(Life life)
        {
            var sections = new JsonObject { ["seed"] = life.Runner.Main.Seed, ["clock"] = life.Clock.ToJson() };
            foreach (LifeSystem system in life.Systems) sections[system.Section] = system.Write();
            return SaveFile.Write(Kind, sections);
        }

        /// <summary>All of the file is read before anything changes.</summary>
        public static void Load(Life life, string name, byte[] bytes)
        {
            Saved save = SaveFile.Open(name, bytes, Kind);
            int seed = save["seed"].Int();
            Clock clock = Clock.Read(save["clock"]);
            var loaded = new LoadedBeings();
            Action[] installers = Array.ConvertAll(life.Systems, system => system.Read(save[system.Section], loaded));

            Clear(life);
            life.StartFrom(seed, clock);
            foreach (Action install in installers) install?.Invoke();
            foreach (Being being in loaded.All)
            {
                being.Publish();
                life.Admit(being);
                life.EnterSpace(being);
            }
            life.Condition.FollowEdit(loaded.Edited.OrderBy(each => each.Being.Id).ToList());
        }

        /// <summary>A game that has its own entities keeps them: it loads them itself.</summary>
        public static void Clear(Life life)
        {
            foreach (Being being in life.Beings) being.Agent.Abandon();
            foreach (Being being in life.Beings)
            {
                being.Phase = Phase.Gone;
                if (life.Game == null) life.Space.Leave(being);
            }
            life.Table.Clear();
        }
    }
}
