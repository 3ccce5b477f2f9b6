using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A compiled tree: nodes and expressions that share one blackboard. Any number of agents can run it.
    /// </summary>
    public sealed class Program
    {
        private const string NeedsLife = ", which needs a Life";

        private readonly Bindings bindings;
        private readonly Vocabulary builtIn;
        private readonly List<Node> nodes = new List<Node>();
        private readonly Dictionary<int, Code> compiled = new Dictionary<int, Code>();
        private readonly SortedSet<string> unbound = new SortedSet<string>(StringComparer.Ordinal);

        internal Program(Bundle bundle, ProgramRow row, Bindings bindings, Vocabulary builtIn)
        {
            Bundle = bundle;
            this.bindings = bindings;
            this.builtIn = builtIn;
            Keys = Enumerable.Range(0, row.keys.Length).ToDictionary(index => row.keys[index].name);
            Starts = Array.ConvertAll(row.keys, key => Constant(key.start));
            Events = bundle.events.ToDictionary(
                each => each.name, each => each.blank < 0 ? default(Value) : Constant(each.blank));
            foreach (NodeRow node in row.nodes) nodes.Add(Make(new Site(node, this)));
            Root = NodeAt(row.root);
        }

        internal Bundle Bundle { get; }

        internal Node Root { get; }

        internal IReadOnlyDictionary<string, int> Keys { get; }

        internal Value[] Starts { get; }

        /// <summary>What each event carries if it is given no value.</summary>
        internal IReadOnlyDictionary<string, Value> Events { get; }

        /// <summary>How many numbers of run state an agent needs.</summary>
        internal int Cells { get; set; }

        internal Node NodeAt(int index) => index < 0 ? null : nodes[index];

        /// <summary>Compiles some more expressions, and throws if anything so far has no code.</summary>
        internal Program Linked(IEnumerable<int> more = null)
        {
            foreach (int index in more ?? Enumerable.Empty<int>()) Compile(index);
            return unbound.Count == 0
                ? this
                : throw new ArgumentException("These are not bound to any code:\n" + string.Join("\n", unbound));
        }

        internal bool IsConstant(int index) => Bundle.expressions[index].op == "constant";

        internal Value Constant(int index)
        {
            ExpressionRow row = Bundle.expressions[index];
            switch (row.type)
            {
                case "number":
                case "entity": return BitConverter.Int64BitsToDouble(Convert.ToInt64(row.text, 16));
                case "bool": return row.text == "true";
                case "text": return row.text;
                case "point": return new Point(Constant(row.operands[0]).Number, Constant(row.operands[1]).Number);
                default: return Array.ConvertAll(row.operands, Constant);
            }
        }

        /// <summary>The code of an expression; null for none.</summary>
        internal Code Compile(int index)
        {
            if (index < 0) return null;
            return compiled.TryGetValue(index, out Code known) ? known : compiled[index] = Make(index);
        }

        private Code Make(int index)
        {
            ExpressionRow row = Bundle.expressions[index];
            Value known = Constant(IsConstant(index) ? index : row.blank);
            CodeFactory maker = IsConstant(index) ? null : MakerOf(row);
            if (maker == null && !IsConstant(index))
                unbound.Add($"`{row.text}`" + (row.op.StartsWith("game", StringComparison.Ordinal) ? "" : NeedsLife));
            if (maker == null) return run => known;
            return maker(new Use
            {
                Bundle = Bundle,
                Row = row,
                Operands = Array.ConvertAll(row.operands, Compile),
                Blank = known
            });
        }

        private CodeFactory MakerOf(ExpressionRow row)
        {
            switch (row.op)
            {
                case "gameFunction": return Find(bindings.Functions, row.text);
                case "gameProperty": return Find(bindings.Properties, row.text);
                case "function":
                    if (!bindings.Functions.ContainsKey(row.text)) return Find(builtIn.Functions, row.text);
                    throw new ArgumentException($"`{row.text}` is built in. Declare it, to bind your declaredByGame.");
                case "property": return Find(bindings.Properties, row.text) ?? Find(builtIn.Properties, row.text);
                default: return Find(bindings.Properties, row.text) ?? Find(builtIn.Operators, row.op);
            }
        }

        private Node Make(Site site)
        {
            NodeRow row = site.Row;
            string kind = Find(bindings.Kinds, row.type);
            bool declaredByGame = row.gameKind.Length > 0;
            bool wrongKind = declaredByGame && kind != null && kind != row.gameKind;
            Func<Site, Node> factory =
                Find(bindings.Nodes, row.type) ?? (declaredByGame ? null : Find(builtIn.Nodes, row.type));
            if (factory != null && !wrongKind) return factory(site);
            string why = "";
            if (wrongKind) why = $", which is declared as {row.gameKind} but bound as {kind}";
            else if (!declaredByGame) why = NeedsLife;
            unbound.Add($"`{row.type}`{why} ({row.file}, node `{row.path}`)");
            return LambdaNode.Instant(site, run => false);
        }

        private static T Find<T>(Dictionary<string, T> all, string name)
            where T : class => all.TryGetValue(name, out T found) ? found : null;
    }
}
