using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Carries agents' state from a program to an edited one, by name. Names are matched once, however many agents
    /// there are.
    /// </summary>
    internal sealed class ProgramChange
    {
        public readonly Program From, To;

        private readonly List<Pair<Slot>> keys = new List<Pair<Slot>>();
        private readonly List<Pair<Inbox>> inboxes = new List<Pair<Inbox>>();
        private readonly List<Pair<Cell>> lastingCells = new List<Pair<Cell>>();

        /// <summary>By the old node's flag, as they are needed.</summary>
        private readonly NodeChange[] nodes;

        public ProgramChange(Program from, Program to)
        {
            From = from;
            To = to;
            nodes = new NodeChange[from.Data.Start.Flags.Length * 32];
            foreach (KeyValuePair<string, Slot> old in from.Data.Keys)
            {
                if (to.Data.Keys.TryGetValue(old.Key, out Slot edited) && HaveOneType(old.Value, edited))
                    keys.Add(new Pair<Slot>(old.Value, edited));
            }
            foreach (KeyValuePair<string, Inbox> old in from.Data.Inboxes)
            {
                if (to.InboxOf(old.Key) != null) inboxes.Add(new Pair<Inbox>(old.Value, to.InboxOf(old.Key)));
            }
            lastingCells.AddRange(from.Remembering
                .SelectMany(node => ChangeOf(node).Cells)
                .Where(cell => cell.Old.IsLasting && cell.Edited.IsLasting));
        }

        /// <summary>Halts the running nodes of a branch that cannot go on in the edited program.</summary>
        public void Prune(CompiledNode node, Run run)
        {
            if (!node.IsRunning(run)) return;
            if (!ChangeOf(node).CanRunOn)
            {
                node.Halt(run);
                return;
            }
            for (int i = 0; i < node.ChildCount; i++) Prune(node.Below[i], run);
        }

        /// <summary>A memory for the edited program.</summary>
        public Memory Carry(Memory old)
        {
            Memory moved = To.NewMemory();
            foreach (Pair<Slot> key in keys)
            {
                // A key that is still at its default follows an edit of that default.
                if (!Value.Identical(old.Read(key.Old), From.Data.Start.Read(key.Old)))
                    CarryValue(old.Read(key.Old), moved, key.Edited);
            }
            foreach (Pair<Inbox> inbox in inboxes)
            {
                if (!old.IsOn(inbox.Old.Posted)) continue;
                moved.Turn(inbox.Edited.Posted, true);
                if (HaveOneType(inbox.Old.PostedValue, inbox.Edited.PostedValue))
                    CarryValue(old.Read(inbox.Old.PostedValue), moved, inbox.Edited.PostedValue);
            }
            foreach (Pair<Cell> cell in lastingCells) moved.Write(cell.Edited, old.Read(cell.Old));
            CarryRunning(From.Root, ref old, ref moved);
            return moved;
        }

        /// <summary>A schedule, if there is one, with the waiting events that the edited program waits for.</summary>
        public AgentSchedule Carry(AgentSchedule old)
        {
            if (old == null || old.Waiting.Count == 0) return old;
            AgentSchedule moved = old.Copy();
            moved.Waiting.Clear();
            foreach (KeyValuePair<string, Value?> each in old.Waiting)
            {
                Inbox inbox = To.InboxOf(each.Key);
                if (inbox == null) continue;
                bool fits = each.Value.HasValue && HaveOneType(From.InboxOf(each.Key).PostedValue, inbox.PostedValue)
                    && inbox.PostedValue.Type.Fits(each.Value.Value);
                moved.Queue(each.Key, fits ? each.Value : null);
            }
            return moved;
        }

        /// <summary>
        /// Of the leaves' states by path, if there are any, those that last in the memory that Carry made.
        /// </summary>
        public Dictionary<string, T> Carry<T>(Dictionary<string, T> states, Memory moved)
        {
            if (states == null || states.Count == 0) return null;
            var kept = new Dictionary<string, T>();
            foreach (KeyValuePair<string, T> state in states)
            {
                CompiledNode edited = ChangeOf(From.NodeAt(state.Key)).Edited;
                if (edited != null && edited.KeepsState(moved)) kept[state.Key] = state.Value;
            }
            return kept;
        }

        private static bool HaveOneType(Slot old, Slot edited) =>
            old != null && edited != null && old.Type.Name == edited.Type.Name;

        /// <summary>An enum of the same name may have lost values.</summary>
        private static void CarryValue(Value value, Memory moved, Slot to)
        {
            if (to.Type.IsWord || to.Type.Fits(value)) moved.Write(to, value);
        }

        private void CarryRunning(CompiledNode node, ref Memory old, ref Memory moved)
        {
            if (!old.IsOn(node.Flag)) return;
            NodeChange change = ChangeOf(node);
            if (!change.CanRunOn) return;
            moved.Turn(change.Edited.Flag, true);
            foreach (Pair<Cell> cell in change.Cells) moved.Write(cell.Edited, old.Read(cell.Old));
            for (int i = 0; i < node.ChildCount; i++) CarryRunning(node.Below[i], ref old, ref moved);
        }

        private NodeChange ChangeOf(CompiledNode old) => nodes[old.Flag] ?? (nodes[old.Flag] = Match(old));

        private NodeChange Match(CompiledNode old)
        {
            CompiledNode edited = To.NodeAt(old.Info.Path);
            if (edited == null || edited.Info.Type != old.Info.Type) return new NodeChange();
            Dictionary<string, Cell> oldCells = old.Cells.ToDictionary(cell => cell.Name);

            // A child may have become a hook of the same parent.
            CompiledNode parent = To.NodeAt(old.Info.Parent);
            bool isChild = edited == To.Root
                || (parent != null && Array.IndexOf(parent.Below, edited, 0, parent.ChildCount) >= 0);
            return new NodeChange
            {
                Edited = edited,
                CanRunOn = isChild && edited.CanRunOn(old.Info.Type, old.Info.Parent, oldCells.ContainsKey),
                Cells = edited.Cells.Where(cell => oldCells.ContainsKey(cell.Name))
                    .Select(cell => new Pair<Cell>(oldCells[cell.Name], cell))
                    .ToArray()
            };
        }

        private sealed class Pair<T>
        {
            public readonly T Old, Edited;

            public Pair(T old, T edited)
            {
                Old = old;
                Edited = edited;
            }
        }

        private sealed class NodeChange
        {
            /// <summary>Null if no node has the old one's path and type.</summary>
            public CompiledNode Edited;

            /// <summary>Whether it goes on running, if its parent does.</summary>
            public bool CanRunOn;
            public Pair<Cell>[] Cells = Array.Empty<Pair<Cell>>();
        }
    }
}
