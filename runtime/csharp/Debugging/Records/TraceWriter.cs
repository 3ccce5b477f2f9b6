using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Writes what an agent runs, those of its values that have changed, and what its nodes have done.
    /// </summary>
    internal sealed class TraceWriter
    {
        /// <summary>What the name of an attribute starts with, among an agent's values.</summary>
        private const string Attribute = "self.";

        private static readonly DataType Number = new DataType("number", TypeKind.Number, Array.Empty<string>(), null);

        private static readonly ConditionalWeakTable<ProgramData, KeyValuePair<string, Slot>[]> SortedKeys =
            new ConditionalWeakTable<ProgramData, KeyValuePair<string, Slot>[]>();

        private readonly Debuggee debuggee;
        private readonly SegmentTexts texts;
        private readonly RecordEncoder values = new RecordEncoder();
        private readonly List<CompiledNode> running = new List<CompiledNode>();
        private int valueCount;

        public TraceWriter(Debuggee debuggee, SegmentTexts texts)
        {
            this.debuggee = debuggee;
            this.texts = texts;
        }

        /// <summary>The byte before a value. The order is part of the format.</summary>
        private enum Tag { False, True, Number, String, Point, Entity, List, Message, Node, Shown }

        public void Write(RecordEncoder output, AgentTrace trace)
        {
            Agent agent = trace.Agent;
            running.Clear();
            agent.Program.Root?.CollectRunning(agent.Memory, running);
            output.WriteWhole(running.Count);
            foreach (CompiledNode node in running) texts.Write(output, node.Info.Path);

            values.Clear();
            valueCount = 0;
            foreach (KeyValuePair<string, Slot> key in SortedKeys.GetValue(agent.Program.Data, data => Sort(data.Keys)))
                WriteIfChanged(trace, key.Key, key.Value.Type, agent.Memory.Read(key.Value));
            foreach (KeyValuePair<string, double> attribute in debuggee.AttributesOf(agent))
                WriteIfChanged(trace, Attribute + attribute.Key, Number, attribute.Value);
            output.WriteWhole(valueCount);
            output.WriteAll(values);

            output.WriteWhole(trace.Events.Count);
            foreach (NodeEvent happened in trace.Events) WriteEvent(output, happened);
        }

        private static KeyValuePair<string, Slot>[] Sort(Dictionary<string, Slot> keys) =>
            keys.OrderBy(key => key.Key, StringComparer.Ordinal).ToArray();

        private static void WriteValue(RecordEncoder output, DataType type, Value value)
        {
            // A key of one of the game's types that has no object is written as no entity.
            switch (type.Kind == TypeKind.Declared && value.IsNone ? TypeKind.Entity : type.Kind)
            {
                case TypeKind.Bool:
                    output.WriteByte((int)(value.Bool ? Tag.True : Tag.False));
                    break;
                case TypeKind.Number:
                    output.WriteByte((int)Tag.Number);
                    output.WriteDouble(value.Number);
                    break;
                case TypeKind.Point:
                    output.WriteByte((int)Tag.Point);
                    output.WriteDouble(value.Point.x);
                    output.WriteDouble(value.Point.y);
                    output.WriteDouble(value.Point.z);
                    break;
                case TypeKind.Entity:
                    output.WriteByte((int)Tag.Entity);
                    output.WriteId(value.Entity);
                    break;
                case TypeKind.List:
                    output.WriteByte((int)Tag.List);
                    output.WriteWhole(value.List.Count);
                    foreach (Value item in (Value[])value.Content) WriteValue(output, type.Item, item);
                    break;
                default:
                    output.WriteByte((int)Tag.String);
                    output.WriteString(TextOf(type, value));
                    break;
            }
        }

        /// <summary>A game that runs well unwatched must not fail for the ToString of one of its objects.</summary>
        private static string TextOf(DataType type, Value value)
        {
            try { return type.Format(value) ?? ""; }
            catch (Exception) { return "?"; }
        }

        private void WriteIfChanged(AgentTrace trace, string name, DataType type, Value value)
        {
            if (trace.RecordedValues.TryGetValue(name, out Value old) && Value.Identical(old, value)) return;
            trace.RecordedValues[name] = value;
            texts.Write(values, name);
            WriteValue(values, type, value);
            valueCount++;
        }

        /// <summary>
        /// One byte has the kind in its lowest three bits, then whether it is entering, then its result.
        /// </summary>
        private void WriteEvent(RecordEncoder output, NodeEvent happened)
        {
            int result = happened.Result.HasValue ? (int)happened.Result.Value + 1 : 0;
            output.WriteByte((int)happened.Kind | (happened.IsEntering ? 8 : 0) | (result << 4));
            texts.Write(output, happened.Node.Path);
            if (happened.Why != null) WritePart(output, happened.Why);
            if (happened.Kind != NodeEventKind.Admit) return;
            output.WriteWhole(happened.Arguments?.Count ?? 0);
            if (happened.Arguments == null) return;
            foreach (KeyValuePair<string, ShownValue> argument in happened.Arguments)
            {
                texts.Write(output, argument.Key);
                WriteValue(output, argument.Value.Type, argument.Value.Value);
            }
        }

        /// <summary>Writes a message, or one of its values.</summary>
        private void WritePart(RecordEncoder output, object part)
        {
            if (part is Message message)
            {
                output.WriteByte((int)Tag.Message);
                texts.Write(output, message.Template);
                output.WriteWhole(message.Parts.Length);
                foreach (object inner in message.Parts) WritePart(output, inner);
            }
            else if (part is NodeInfo node)
            {
                output.WriteByte((int)Tag.Node);
                texts.Write(output, node.Path);
            }
            else if (part is ShownValue shown)
            {
                output.WriteByte((int)Tag.Shown);
                WriteValue(output, shown.Type, shown.Value);
            }
            else WriteValue(output, DataType.Text, (string)part);
        }
    }
}
