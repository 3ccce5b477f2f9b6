using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Reads a bundle's programs. A row refers only to earlier ones.</summary>
    internal sealed class ProgramReader
    {
        /// <summary>What is added to a cell's form if it is a flag, and if it is lasting.</summary>
        private const int FlagCell = 1, LastingCell = 2;

        private static readonly Dictionary<string, NodeKind> Kinds = BundleReader.ByName<NodeKind>();
        private static readonly Dictionary<string, Origin> Origins = BundleReader.ByName<Origin>();
        private static readonly Dictionary<string, Delivery> Deliveries = BundleReader.ByName<Delivery>();

        private readonly Bundle bundle;
        private readonly BundleReader tables;
        private IntReader input;

        public ProgramReader(Bundle bundle, BundleReader tables)
        {
            this.bundle = bundle;
            this.tables = tables;
        }

        public ProgramData Read(BundleProgramsRow row)
        {
            var program = new ProgramData
            {
                Tree = row.tree,
                Fingerprint = row.fingerprint,
                Base = row.@base == BundleReader.None ? null : tables.Programs[row.@base],
                InstantTrees = new Dictionary<string, NodeData>(),
                InlinedFunctions = Array.ConvertAll(row.inlined, text => bundle.texts[text]),
                Keys = new Dictionary<string, Slot>(),
                Inboxes = new Dictionary<string, Inbox>(),
                Start = new Memory(row.size[0], row.size[1], row.size[2])
            };
            if (program.Base != null) Inherit(program, program.Base);
            for (input = new IntReader(row.keys); input.HasMore;)
            {
                string name = Text();
                program.Keys[name] = Op().Slot;
                program.Start.Write(program.Keys[name], Op().Constant);
            }
            for (input = new IntReader(row.inboxes); input.HasMore;) ReadInbox(program);
            for (input = new IntReader(row.nodes); input.HasMore;)
            {
                string path = Text();
                NodeData root = ReadNode(path, "", Text());
                if (path.Length == 0) program.Root = root;
                else program.InstantTrees[path] = root;
            }
            return program;
        }

        /// <summary>A program has its base's keys, except for variables that it does not list itself.</summary>
        private static void Inherit(ProgramData program, ProgramData from)
        {
            from.Start.Words.CopyTo(program.Start.Words, 0);
            from.Start.References.CopyTo(program.Start.References, 0);
            foreach (KeyValuePair<string, Slot> key in from.Keys)
            {
                if (!ProgramData.IsVariablePath(key.Key)) program.Keys[key.Key] = key.Value;
            }
            foreach (KeyValuePair<string, Inbox> inbox in from.Inboxes) program.Inboxes[inbox.Key] = inbox.Value;
        }

        private void ReadInbox(ProgramData program)
        {
            string name = Text();
            Inbox inbox = program.Inboxes[name] = new Inbox
            {
                Posted = input.Next(),
                Arrived = input.Next(),
                PostedValue = OptionalSlot(),
                Value = OptionalSlot(),
                Delivery = Deliveries[Text()]
            };
            foreach (Slot slot in new[] { inbox.PostedValue, inbox.Value })
            {
                if (slot != null) program.Start.Write(slot, slot.Type.Blank);
            }
        }

        /// <summary>The scope is the path of the subtree node or the instant tree that it is in.</summary>
        private NodeData ReadNode(string scope, string parent, string file)
        {
            BundleNodeTypesRow type = bundle.nodeTypes[input.Next()];
            string id = Text(), label = Text();
            var node = new NodeData
            {
                Kind = Kinds[type.kind],
                Origin = Origins[type.origin],
                Info = new NodeInfo(scope, parent, file, type.name, id, label),
                Flag = input.Next(),
                EntryGuard = Op(),
                WhileGuard = Op(),
                Tick = Op(),
                Halt = Op(),
                Cells = input.Several(ReadCell),
                CellGroup = input.Next(),
                Arguments = ByName(Op),
                Outputs = ByName(OptionalSlot),
                ArgumentTexts = ByName(Text),
                Reasons = ByName(Op)
            };
            node.Info.Data = node;
            string path = node.Info.Path;
            Func<NodeData> below = () =>
                node.Kind == NodeKind.Subtree ? ReadNode(path, path, Text()) : ReadNode(scope, path, file);
            node.Children = input.Several(below);
            node.Hooks = input.Several(below);
            return node;
        }

        private Cell ReadCell()
        {
            string name = Text();
            int form = input.Next();
            return new Cell
            {
                Name = name,
                Store = (form & FlagCell) != 0 ? CellStore.Flags : CellStore.Words,
                Index = input.Next(),
                IsLasting = (form & LastingCell) != 0
            };
        }

        private KeyValuePair<string, T>[] ByName<T>(Func<T> value) =>
            input.Several(() => new KeyValuePair<string, T>(Text(), value()));

        private string Text() => bundle.texts[input.Next()];

        private Op Op() => tables.Ops[input.Next()];

        private Slot OptionalSlot()
        {
            int index = input.Next();
            return index == BundleReader.None ? null : tables.Ops[index].Slot;
        }
    }
}
