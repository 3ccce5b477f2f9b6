using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood.Debugging
{
    /// <summary>A Life, as a session sees it.</summary>
    internal sealed class LifeDebuggee : Debuggee
    {
        private readonly Life life;

        /// <summary>What ran when it last looked.</summary>
        private CompiledContent content;

        public LifeDebuggee(Life life)
        {
            this.life = life;
            content = life.Content;
        }

        public override ITickHook Hook
        {
            get => life.Hook;
            set => life.Hook = value;
        }

        public override Clock Clock => life.Clock;

        public override int Count => life.Table.Count;

        public override Agent At(int index) => life.Table.Items[index].Agent;

        public override Agent Find(long id) => life.Find(id)?.Agent;

        public override void Describe(Agent agent, out AgentSummary summary)
        {
            var being = (Being)agent.Owner;
            summary.Kind = being.Creature;
            summary.Label = being.Label ?? "";
            summary.Position = being.Position;
            summary.Health = being.IsAlive ? being.Health : 0;
        }

        public override IEnumerable<KeyValuePair<string, double>> AttributesOf(Agent agent)
        {
            var being = (Being)agent.Owner;
            return being.Compiled.Row.attributes
                .OrderBy(each => each.name, StringComparer.Ordinal)
                .Select(each => new KeyValuePair<string, double>(each.name, being.Attribute(each.name)));
        }

        public override void Set(Agent agent, Slot key, Value value)
        {
            base.Set(agent, key, value);
            life.Condition.Refresh((Being)agent.Owner);
        }

        /// <summary>
        /// A game that draws between the last two ticks would otherwise draw the last step over and over.
        /// </summary>
        public override void StandStill()
        {
            base.StandStill();
            foreach (Being being in life.Beings) being.NotePosition();
        }

        public override Dictionary<string, Bindings> BindingsByTree() =>
            new Dictionary<string, Bindings> { [""] = life.Content.Bindings };

        public override void Load(Bundle edited)
        {
            life.Reload(edited);
            content = life.Content;
        }

        public override bool FollowReloads()
        {
            bool hasReloaded = content != life.Content;
            content = life.Content;
            return hasReloaded;
        }
    }
}
