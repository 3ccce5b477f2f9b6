using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Takes an agent to an edited program, carrying its state over by name.</summary>
    internal static class NamedState
    {
        /// <summary>Nodes that survive the edit run on, and the others are halted.</summary>
        public static void Reload(Agent agent, Program edited, Run run)
        {
            if (agent.Program.Root != null) Prune(agent.Program.Root, Survivors(agent, edited), run.Load(agent));
            Memory moved = edited.NewMemory();
            MoveKeys(agent, edited, moved);
            MoveEvents(agent, edited, moved);
            MoveNodes(agent, edited, moved);
            agent.Become(edited, moved);
        }

        private static void Prune(CompiledNode node, HashSet<CompiledNode> survivors, Run run)
        {
            if (!survivors.Contains(node))
            {
                node.Halt(run);
                return;
            }
            for (int i = 0; i < node.ChildCount; i++) Prune(node.Below[i], survivors, run);
        }

        /// <summary>
        /// The running nodes that can go on: those with the same type, under the same surviving parent, that have all
        /// of the timers and counters which they will need.
        /// </summary>
        private static HashSet<CompiledNode> Survivors(Agent agent, Program edited)
        {
            var survivors = new HashSet<CompiledNode>();
            CollectSurvivors(agent.Program.Root, agent, edited, survivors);
            return survivors;
        }

        private static void CollectSurvivors(CompiledNode old, Agent agent, Program edited, HashSet<CompiledNode> found)
        {
            CompiledNode node = old != null && agent.Memory.IsOn(old.Flag) ? Successor(old, edited) : null;
            if (node == null || node.Data.IsInstant || node.Info.Parent != old.Info.Parent) return;
            if (node != edited.Root && !IsChild(node, edited.NodeAt(node.Info.Parent))) return;
            foreach (Cell cell in node.Cells)
            {
                if (cell.Store != CellStore.Flags && CellNamed(old, cell.Name) == null) return;
            }
            found.Add(old);
            for (int i = 0; i < old.ChildCount; i++) CollectSurvivors(old.Below[i], agent, edited, found);
        }

        private static bool IsChild(CompiledNode node, CompiledNode parent) =>
            parent != null && Array.IndexOf(parent.Below, node, 0, parent.ChildCount) >= 0;

        private static CompiledNode Successor(CompiledNode old, Program edited)
        {
            CompiledNode node = edited.NodeAt(old.Info.Path);
            return node != null && node.Info.Type == old.Info.Type ? node : null;
        }

        private static Cell CellNamed(CompiledNode node, string name) => node.Cells.Find(cell => cell.Name == name);

        private static void MoveKeys(Agent agent, Program edited, Memory moved)
        {
            foreach (KeyValuePair<string, Slot> old in agent.Program.Data.Keys)
            {
                // A key that is still at its default follows an edit of that default.
                if (Value.Identical(agent.Memory.Read(old.Value), agent.Program.Data.Start.Read(old.Value))) continue;
                if (edited.Data.Keys.TryGetValue(old.Key, out Slot slot)) Move(agent, old.Value, moved, slot);
            }
        }

        private static void MoveEvents(Agent agent, Program edited, Memory moved)
        {
            foreach (KeyValuePair<string, Inbox> old in agent.Program.Data.Inboxes)
            {
                if (!agent.Memory.IsOn(old.Value.Posted) || !edited.Data.Inboxes.TryGetValue(old.Key, out Inbox inbox))
                    continue;
                moved.Turn(inbox.Posted, true);
                if (old.Value.PostedValue != null && inbox.PostedValue != null)
                    Move(agent, old.Value.PostedValue, moved, inbox.PostedValue);
            }
        }

        /// <summary>Copies a value, unless its type has changed.</summary>
        private static void Move(Agent agent, Slot from, Memory moved, Slot to)
        {
            Value value = agent.Memory.Read(from);
            if (from.Type.Name == to.Type.Name && to.Type.Fits(value)) moved.Write(to, value);
        }

        private static void MoveNodes(Agent agent, Program edited, Memory moved)
        {
            HashSet<CompiledNode> survivors = Survivors(agent, edited);
            foreach (CompiledNode old in survivors)
            {
                CompiledNode node = Successor(old, edited);
                moved.Turn(node.Flag, true);
                foreach (Cell cell in node.Cells)
                {
                    Cell before = CellNamed(old, cell.Name);
                    if (before != null) moved.Write(cell, agent.Memory.Read(before));
                }
            }
            foreach (CompiledNode old in agent.Program.Remembering)
            {
                CompiledNode node = Successor(old, edited);
                if (node == null) continue;
                foreach (Cell cell in node.Cells)
                {
                    Cell before = CellNamed(old, cell.Name);
                    if (cell.IsLasting && before != null && before.IsLasting)
                        moved.Write(cell, agent.Memory.Read(before));
                }
            }
        }
    }
}
