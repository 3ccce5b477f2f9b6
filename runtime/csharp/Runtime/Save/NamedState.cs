using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Converts a snapshot to and from JSON by name, so that it can be restored in another process, language or version
    /// of the tree.
    /// </summary>
    internal sealed class NamedState
    {
        private const int Format = 1;

        private static readonly string[] Parts = { "keys", "events", "nodes" };

        private readonly Program program;
        private Memory memory;

        private NamedState(Program program, Memory memory)
        {
            this.program = program;
            this.memory = memory;
        }

        public static JsonObject Write(AgentSnapshot snapshot)
        {
            var state = new NamedState(snapshot.Program, snapshot.Memory);
            return new JsonObject
            {
                ["format"] = Format,
                ["keys"] = state.WriteKeys(),
                ["events"] = state.WriteEvents(),
                ["nodes"] = state.WriteNodes(),
                ["states"] = snapshot.States?.Count > 0 ? JsonObject.Of(snapshot.States) : null,
                ["schedule"] = snapshot.Schedule == null ? null : state.WriteSchedule(snapshot.Schedule)
            };
        }

        /// <summary>
        /// A snapshot of the program, with what it can use of the saved state. It throws an ArgumentException if that
        /// is none.
        /// </summary>
        public static AgentSnapshot Read(JsonObject saved, Program program)
        {
            if (saved.Number("format") > Format)
            {
                throw new ArgumentException(
                    $"This snapshot has format {Numbers.Text(saved.Number("format"))}, from a newer Deadwood.");
            }
            foreach (string part in Parts)
            {
                if (!(saved[part] is JsonObject))
                    throw new ArgumentException($"This is not a snapshot of an agent: it has no `{part}`.");
            }
            var state = new NamedState(program, program.NewMemory());
            JsonObject keys = saved.Object("keys");
            foreach (string path in keys.Names)
            {
                if (program.Data.Keys.TryGetValue(path, out Slot slot)) state.ReadValue(keys.Object(path), slot);
            }
            state.ReadEvents(saved.Object("events"));
            state.ReadNodes(saved.Object("nodes"));
            AgentSchedule schedule = saved["schedule"] is JsonObject json ? state.ReadSchedule(json) : null;
            return new AgentSnapshot(program, state.memory, state.ReadStates(saved.Object("states")), schedule);
        }

        private JsonObject WriteKeys()
        {
            var keys = new JsonObject();
            foreach (KeyValuePair<string, Slot> key in program.Data.Keys)
            {
                // A key that is still at its default is left out, so that it follows an edit of that default.
                Value value = memory.Read(key.Value);
                if (!Value.Identical(value, program.Data.Start.Read(key.Value)))
                    keys[key.Key] = program.Values.Write(key.Value.Type, value);
            }
            return keys;
        }

        private JsonObject WriteEvents()
        {
            var events = new JsonObject();
            foreach (KeyValuePair<string, Inbox> inbox in program.Data.Inboxes)
            {
                if (!memory.IsOn(inbox.Value.Posted)) continue;
                Slot slot = inbox.Value.PostedValue;
                events[inbox.Key] =
                    slot == null ? new JsonObject() : program.Values.Write(slot.Type, memory.Read(slot));
            }
            return events;
        }

        private JsonObject WriteNodes()
        {
            List<CompiledNode> worthSaving = program.Remembering.ToList();
            program.Root.CollectRunning(memory, worthSaving);
            var nodes = new JsonObject();
            foreach (CompiledNode node in worthSaving)
            {
                bool running = memory.IsOn(node.Flag);
                var cells = new JsonObject();
                foreach (Cell cell in node.Cells)
                {
                    if (!running && !cell.IsLasting) continue;

                    // Written as text, because many JSON readers round a 64-bit number.
                    long whole = WholeOf(cell, node);
                    if (running || whole != 0) cells[cell.Name] = whole.ToString(CultureInfo.InvariantCulture);
                }
                if (!running && cells.Names.Count == 0) continue;
                nodes[node.Info.Path] = new JsonObject
                {
                    ["type"] = node.Info.Type,
                    ["cells"] = cells,
                    ["runningUnder"] = running ? node.Info.Parent : null
                };
            }
            return nodes;
        }

        private long WholeOf(Cell cell, CompiledNode node)
        {
            double value = memory.Read(cell);
            if (cell.IsFractional) return Numbers.Bits(value);
            if (cell.Store == CellStore.Cells && !(value == Math.Floor(value) && Numbers.IsFinite(value)))
            {
                throw new InvalidOperationException(
                    $"The cell `{cell.Name}` of `{node.Info.Type}` holds {Numbers.Text(value)}, which is not whole. " +
                    "Reserve it with NumberCell.");
            }

            // A cast of a double that a long cannot hold differs between runtimes.
            return value >= long.MaxValue ? long.MaxValue : (long)Numbers.Limit(value, long.MinValue, long.MaxValue);
        }

        private JsonObject WriteSchedule(AgentSchedule schedule) => new JsonObject
        {
            ["interval"] = schedule.Interval,
            ["phase"] = schedule.Phase,
            ["paused"] = schedule.IsPaused,
            ["elapsed"] = schedule.Elapsed,
            ["waiting"] = schedule.Waiting.Select(each => WriteWaiting(each.Key, each.Value))
        };

        private JsonObject WriteWaiting(string name, Value? value)
        {
            JsonObject saved = value.HasValue
                ? program.Values.Write(program.InboxOf(name).PostedValue.Type, value.Value)
                : new JsonObject();
            saved["event"] = name;
            return saved;
        }

        private void ReadEvents(JsonObject events)
        {
            foreach (KeyValuePair<string, Inbox> inbox in program.Data.Inboxes)
            {
                if (!(events[inbox.Key] is JsonObject saved)) continue;
                memory.Turn(inbox.Value.Posted, true);
                if (inbox.Value.PostedValue != null) ReadValue(saved, inbox.Value.PostedValue);
            }
        }

        private void ReadNodes(JsonObject nodes)
        {
            MarkSurvivors(program.Root, nodes);
            foreach (string path in nodes.Names)
            {
                CompiledNode node = program.NodeAt(path);
                JsonObject state = nodes.Object(path);
                if (node == null || state.Text("type") != node.Info.Type) continue;
                foreach (Cell cell in node.Cells)
                {
                    string text = state.Object("cells").Text(cell.Name);
                    if (text.Length == 0 || !(memory.IsOn(node.Flag) || cell.IsLasting)) continue;
                    long whole = ExactJson.ParseLong(text)
                        ?? throw new ArgumentException($"The cell `{cell.Name}` of the node `{path}` is damaged.");
                    memory.Write(cell, cell.IsFractional ? BitConverter.Int64BitsToDouble(whole) : whole);
                }
            }
        }

        private void MarkSurvivors(CompiledNode node, JsonObject nodes)
        {
            JsonObject state = nodes.Object(node.Info.Path);
            if (!(state["runningUnder"] is string parent)) return;
            if (!node.CanRunOn(state.Text("type"), parent, cell => state.Object("cells")[cell] != null)) return;
            memory.Turn(node.Flag, true);
            for (int i = 0; i < node.ChildCount; i++) MarkSurvivors(node.Below[i], nodes);
        }

        private Dictionary<string, JsonObject> ReadStates(JsonObject saved)
        {
            if (saved.Names.Count == 0) return null;
            return saved.Names
                .Where(path => program.NodeAt(path)?.KeepsState(memory) == true)
                .ToDictionary(path => path, saved.Object);
        }

        private AgentSchedule ReadSchedule(JsonObject saved)
        {
            var schedule = new AgentSchedule
            {
                Interval = (int)Numbers.Limit(saved.Number("interval"), -1, int.MaxValue),
                Phase = (int)Numbers.Limit(saved.Number("phase"), -1, int.MaxValue),
                IsPaused = true.Equals(saved["paused"]),
                Elapsed = Math.Floor(Math.Min(saved.Number("elapsed"), long.MaxValue))
            };
            if (schedule.Phase < 0 || schedule.Phase >= schedule.Interval || schedule.Elapsed < 0)
                throw new ArgumentException("This snapshot's schedule is damaged.");
            foreach (JsonObject each in (saved["waiting"] as List<object> ?? new List<object>()).OfType<JsonObject>())
            {
                Inbox inbox = program.InboxOf(each.Text("event"));
                if (inbox == null) continue;
                Slot slot = inbox.PostedValue;
                schedule.Queue(each.Text("event"), slot == null ? null : program.Values.Read(each, slot.Type));
            }
            return schedule;
        }

        private void ReadValue(JsonObject saved, Slot slot)
        {
            Value? value = program.Values.Read(saved, slot.Type);
            if (value.HasValue) memory.Write(slot, value.Value);
        }
    }
}
