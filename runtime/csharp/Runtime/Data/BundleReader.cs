using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// The ops and the programs of a bundle. The export has checked every type, so a bundle that does not hold together
    /// is simply damaged.
    /// </summary>
    internal sealed class BundleReader
    {
        /// <summary>The index of something that is absent.</summary>
        public const int None = -1;

        public const string ExportAgain = "Export it again, with the editor of the same version as this package.";

        public readonly List<DataType> Types = new List<DataType>();
        public readonly List<Op> Ops = new List<Op>();
        public readonly List<ProgramData> Programs = new List<ProgramData>();

        /// <summary>What each event carries; null for nothing.</summary>
        public readonly Dictionary<string, DataType> Events;

        /// <summary>The tick of a task that has code.</summary>
        public readonly Op Task;

        /// <summary>The microseconds of a tick at the project's rate, which a first tick counts as.</summary>
        public readonly double TickLength;

        /// <summary>Stands among the kinds of op for a constant number that is the row's value itself.</summary>
        private const string Integer = "INTEGER";

        private static readonly Dictionary<string, OpKind> Kinds = ByName<OpKind>();
        private static readonly Dictionary<string, TypeKind> TypeKinds = ByName<TypeKind>();
        private static readonly Dictionary<string, Status> Statuses = ByName<Status>();

        private readonly Bundle bundle;
        private readonly Callee[] callees;

        private BundleReader(Bundle bundle)
        {
            this.bundle = bundle;
            if (Checksum(bundle) != bundle.checksum) throw new FormatException("The checksum differs.");
            if (bundle.tickRate < 1) throw new FormatException("There is no tick rate.");
            TickLength = Numbers.Micros(1.0 / bundle.tickRate);
            foreach (BundleTypesRow row in bundle.types) Types.Add(ReadType(row));
            callees = Array.ConvertAll(
                bundle.callees,
                row => new Callee { Name = row.name, Parameters = row.parameters, IsGames = row.isGames });
            for (var input = new IntReader(bundle.ops); input.HasMore;) Ops.Add(ReadOp(input));
            Task = Ops[bundle.task];
            Events = bundle.events.ToDictionary(row => row.name, row => row.type == None ? null : Types[row.type]);
            var programs = new ProgramReader(bundle, this);
            foreach (BundleProgramsRow row in bundle.programs) Programs.Add(programs.Read(row));
        }

        /// <summary>How many of the ops call a function or read a property.</summary>
        public int Calls { get; private set; }

        /// <summary>Throws an ArgumentException if it is not a bundle that this version reads.</summary>
        public static BundleReader Read(Bundle bundle)
        {
            if (bundle.format == 0)
                throw new ArgumentException("This is not a bundle. Make one with deadwood export --to bundle.");
            if (bundle.format != Bundle.KnownFormat)
            {
                throw new ArgumentException(
                    $"This bundle has format {bundle.format}, but this engine reads only format " +
                    $"{Bundle.KnownFormat}. {ExportAgain}");
            }
            string unknown = bundle.opKinds?.FirstOrDefault(name => name != null && !IsKnown(name));
            if (unknown != null)
                throw new ArgumentException($"This engine lacks the bundle's operation {unknown}. {ExportAgain}");
            try { return new BundleReader(bundle); }
            catch (Exception damage) { throw Damaged(damage); }
        }

        public static ArgumentException Damaged(Exception cause) =>
            new ArgumentException("This bundle is damaged. " + ExportAgain, cause);

        /// <summary>An enum's values by their names, in any case.</summary>
        public static Dictionary<string, T> ByName<T>() =>
            ((T[])Enum.GetValues(typeof(T))).ToDictionary(each => each.ToString(), StringComparer.OrdinalIgnoreCase);

        /// <summary>The lists of whole numbers are trusted, so a wrong one could make a tick run for ever.</summary>
        private static int Checksum(Bundle bundle)
        {
            int hash = bundle.ops.Aggregate(0, RandomHash.Mix);
            foreach (BundleProgramsRow row in bundle.programs)
            {
                foreach (int[] list in new[] { row.size, row.keys, row.inboxes, row.inlined, row.nodes })
                    hash = list.Aggregate(hash, RandomHash.Mix);
            }
            return hash;
        }

        private static bool IsKnown(string kind) => kind == Integer || Kinds.ContainsKey(kind.Replace("_", ""));

        private DataType ReadType(BundleTypesRow row)
        {
            if (row.item != None) return new DataType(row.name, TypeKind.List, row.values, Types[row.item]);
            if (row.isGames) return new DataType(row.name, TypeKind.Declared, row.values, null);
            TypeKind kind = row.values.Length > 0 ? TypeKind.Text : TypeKinds[row.name];
            return new DataType(row.name, kind, row.values, null);
        }

        private Op ReadOp(IntReader input)
        {
            string name = bundle.opKinds[input.Next()];
            DataType type = Types[input.Next()];
            int value = input.Next();
            Op[] operands = input.Several(() => Ops[Ops.Count - input.Next()]);
            if (name == Integer) return new Op(OpKind.Constant, type, 0) { Constant = value };
            OpKind kind = Kinds[name.Replace("_", "")];
            switch (kind)
            {
                case OpKind.Constant: return new Op(kind, type, 0) { Constant = ReadConstant(type, value, operands) };
                case OpKind.Status: return new Op(kind, type, (int)Statuses[bundle.texts[value]]);
                case OpKind.Function:
                case OpKind.Property: return new Op(kind, type, Calls++, operands) { Callee = callees[value] };
                case OpKind.Send:
                case OpKind.Message:
                case OpKind.WhyNot: return new Op(kind, type, 0, operands) { Text = bundle.texts[value] };
                default: return new Op(kind, type, value, operands);
            }
        }

        private Value ReadConstant(DataType type, int value, Op[] parts)
        {
            switch (type.Kind)
            {
                case TypeKind.Bool: return value != 0;
                case TypeKind.Number: return BitConverter.Int64BitsToDouble(Convert.ToInt64(bundle.texts[value], 16));
                case TypeKind.Entity:
                case TypeKind.Declared: return value;
                case TypeKind.Point:
                    return new Point(parts[0].Constant.Number, parts[1].Constant.Number, parts[2].Constant.Number);
                case TypeKind.List: return Array.ConvertAll(parts, part => part.Constant);
                default: return bundle.texts[value];
            }
        }
    }

    /// <summary>Reads one of a bundle's lists of whole numbers from its start.</summary>
    internal sealed class IntReader
    {
        private readonly int[] all;
        private int next;

        public IntReader(int[] all) => this.all = all;

        public bool HasMore => next < all.Length;

        public int Next() => all[next++];

        /// <summary>Reads a count, and then that many items.</summary>
        public T[] Several<T>(Func<T> item)
        {
            var items = new List<T>();
            for (int left = Next(); left > 0; left--) items.Add(item());
            return items.Count == 0 ? Array.Empty<T>() : items.ToArray();
        }
    }
}
