using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// A population's saved game: what it has beside its agents, and how all of it is written and read.
    /// </summary>
    internal sealed class PopulationSave
    {
        public readonly int Seed;
        public readonly Clock Clock;
        public readonly ThinkingTurns Turns;
        public readonly FormerIds FormerIds;

        private const string Kind = "population";

        public PopulationSave(int seed, Clock clock, ThinkingTurns turns, FormerIds formerIds)
        {
            Seed = seed;
            Clock = clock;
            Turns = turns;
            FormerIds = formerIds;
        }

        /// <summary>The game is asked for its owners only when all of the file has been read.</summary>
        public static PopulationSave Read(
            string name, byte[] bytes, Func<long, object> owners, Func<string, Program> programs,
            out List<Agent> agents)
        {
            Saved file = SaveFile.Open(name, bytes, Kind);
            var save = new PopulationSave(
                file["seed"].Int(), Clock.Read(file["clock"]), ThinkingTurns.Read(file["turns"]),
                FormerIds.Read(file["formerIds"]));
            var brains = new SortedDictionary<long, AgentSnapshot>();
            foreach (Saved saved in file["agents"].Items())
            {
                string tree = saved["tree"].Text();
                Program program = programs(tree);
                if (program == null)
                    throw saved.Refusal($"This save has an agent of the tree `{tree}`. Pass its program to Load.");
                if (brains.ContainsKey(saved["id"].Id())) throw saved["id"].Damaged();
                brains[saved["id"].Id()] = saved["brain"].Snapshot(program);
            }
            agents = new List<Agent>();
            foreach (KeyValuePair<long, AgentSnapshot> brain in brains)
            {
                object owner = owners(brain.Key);
                if (owner == null)
                {
                    save.FormerIds.Add(brain.Key);
                    continue;
                }
                var agent = new Agent(brain.Key, owner, brain.Value.Program);
                agent.Restore(brain.Value);
                agents.Add(agent);
            }
            return save;
        }

        public byte[] Write(IEnumerable<Agent> agents) => SaveFile.Write(Kind, new JsonObject
        {
            ["seed"] = Seed,
            ["clock"] = Clock.ToJson(),
            ["turns"] = Turns.ToJson(),
            ["formerIds"] = FormerIds.ToJson(),
            ["agents"] = agents.Select(agent => new JsonObject
            {
                ["id"] = EntityIds.ToJson(agent.Id),
                ["tree"] = agent.Program.Data.Tree,
                ["brain"] = NamedState.Write(agent.Snapshot())
            })
        });

        /// <summary>Finds a tree's program among these, or gives null.</summary>
        public static Func<string, Program> ByTree(Program[] programs)
        {
            var byTree = new Dictionary<string, Program>();
            foreach (Program program in programs.Distinct())
            {
                if (byTree.ContainsKey(program.Data.Tree))
                    throw new ArgumentException($"Two of the programs are of the tree `{program.Data.Tree}`.");
                byTree[program.Data.Tree] = program;
            }
            return tree => byTree.TryGetValue(tree, out Program found) ? found : null;
        }
    }
}
