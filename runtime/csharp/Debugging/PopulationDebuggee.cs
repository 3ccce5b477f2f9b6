using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Deadwood.Debugging
{
    /// <summary>
    /// A Population, as a session sees it. The game knows nothing of live edits, and goes on adding agents with its
    /// own programs.
    /// </summary>
    internal sealed class PopulationDebuggee : Debuggee
    {
        private readonly Population population;
        private readonly IdTable<Agent> agents;

        /// <summary>The game's own program, for each that a live edit has made.</summary>
        private readonly ConditionalWeakTable<Program, Program> originals =
            new ConditionalWeakTable<Program, Program>();

        /// <summary>What each of the game's programs has become in the latest live edit.</summary>
        private ConditionalWeakTable<Program, Program> edited = new ConditionalWeakTable<Program, Program>();

        /// <summary>Null while the agents run the game's own files.</summary>
        private Bundle edit;
        private bool hasReloaded;
        private long additionsSeen;

        public PopulationDebuggee(Population population)
        {
            this.population = population;
            agents = population.Table;
        }

        public override ITickHook Hook
        {
            get => population.Hook;
            set => population.Hook = value;
        }

        public override Clock Clock => population.Clock;

        public override int Count => agents.Count;

        public override Agent At(int index) => agents.Items[index];

        public override Agent Find(long id) => agents.Find(id);

        public override void Describe(Agent agent, out AgentSummary summary)
        {
            GameWorld world = agent.Program.Linker.Game.Surroundings;
            summary.Kind = agent.Program.Data.Tree;
            summary.Label = "";
            summary.Position = world == null ? Point.Nowhere : world.Positions.Position(agent.Id);
            summary.Health = double.PositiveInfinity;
        }

        public override Dictionary<string, Bindings> BindingsByTree()
        {
            var all = new Dictionary<string, Bindings>();
            foreach (Program program in Programs()) all[program.Data.Tree] = program.Linker.Game;
            return all;
        }

        public override void Load(Bundle bundle)
        {
            var loaded = new ConditionalWeakTable<Program, Program>();
            foreach (Program own in Programs().Select(OriginalOf).Distinct()) loaded.Add(own, LoadTree(bundle, own));
            edit = bundle;
            edited = loaded;
            MoveAgents();
        }

        public override bool FollowReloads()
        {
            bool isNews = hasReloaded;
            hasReloaded = false;
            if (isNews) edited = new ConditionalWeakTable<Program, Program>();
            if (isNews || (edit != null && agents.Additions != additionsSeen)) MoveAgents();
            return isNews;
        }

        /// <summary>The game's own files take the place of the live edit, in every tree.</summary>
        public override Program BeforeReload(Program old)
        {
            hasReloaded = true;
            edit = null;
            return edited.TryGetValue(OriginalOf(old), out Program live) && live != old ? live : null;
        }

        /// <summary>
        /// The agents go back to the game's own programs, or its next Reload would find none of them.
        /// </summary>
        public override void Release()
        {
            base.Release();
            edit = null;
            MoveAgents();
        }

        private void MoveAgents()
        {
            additionsSeen = agents.Additions;
            foreach (Program running in Programs())
            {
                Program own = OriginalOf(running);
                Program wanted = edit == null ? own : edited.GetValue(own, LoadIfPossible);
                if (wanted != running) population.Move(running, wanted);
            }
        }

        private Program OriginalOf(Program program) => originals.TryGetValue(program, out Program own) ? own : program;

        private Program LoadTree(Bundle bundle, Program own)
        {
            Program program = bundle.LoadTree(own.Data.Tree, own.Linker.Game, allowsOldSource: true);
            originals.Add(program, own);
            return program;
        }

        /// <summary>For a program that no agent ran when the edit came.</summary>
        private Program LoadIfPossible(Program own)
        {
            try { return LoadTree(edit, own); }
            catch (Exception unusable)
            {
                Warn($"The tree `{own.Data.Tree}` runs without the live edit: {unusable.Message}");
                return own;
            }
        }

        /// <summary>Those that its agents run, in the order of the first agent of each.</summary>
        private Program[] Programs()
        {
            var all = new List<Program>();
            Agent[] inOrder = agents.Items;
            for (int i = 0; i < agents.Count; i++)
            {
                if (i == 0 || inOrder[i].Program != inOrder[i - 1].Program) all.Add(inOrder[i].Program);
            }
            return all.Distinct().ToArray();
        }
    }
}
