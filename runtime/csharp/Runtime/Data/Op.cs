using System;

namespace Deadwood
{
    /// <summary>One operation with its operands: an expression, or a step of a node. Many nodes may share it.</summary>
    internal sealed class Op
    {
        public readonly OpKind Kind;
        public readonly DataType Type;
        public readonly Op[] Operands;

        /// <summary>The first two operands, which are read too often to go through the array.</summary>
        public readonly Op A, B;

        /// <summary>
        /// The index of a slot, flag, local or parameter, a status, or the number of a call among the bundle's.
        /// </summary>
        public readonly int Index;

        /// <summary>How many locals it needs.</summary>
        public readonly int Locals;

        public readonly bool IsCall;

        /// <summary>Whether it, or any op within it, calls a function or reads a property.</summary>
        public readonly bool HasCalls;

        /* What its kind needs beside operands. Each is set once, by the reader. */
        public string Text;
        public Callee Callee;
        private Value constant;

        /// <summary>The constant as ops hold it, if it is a bool, a number or an entity.</summary>
        public double ConstantWord;

        public Op(OpKind kind, DataType type, int index, params Op[] operands)
        {
            Kind = kind;
            Type = type;
            Index = index;
            Operands = operands;
            A = operands.Length > 0 ? operands[0] : null;
            B = operands.Length > 1 ? operands[1] : null;
            Locals = kind == OpKind.Local || kind == OpKind.StatusLocal ? index + 1 : 0;
            HasCalls = IsCall = kind == OpKind.Function || kind == OpKind.Property;
            foreach (Op operand in operands)
            {
                Locals = Math.Max(Locals, operand.Locals);
                HasCalls |= operand.HasCalls;
            }
        }

        public Value Constant
        {
            get => constant;
            set
            {
                constant = value;
                ConstantWord = value.Word;
            }
        }

        public bool IsConstant => Kind == OpKind.Constant;

        public bool IsStatus => Kind >= OpKind.Status && Kind <= OpKind.Visiting;

        /// <summary>The slot that it reads.</summary>
        public Slot Slot => Kind == OpKind.Slot ? new Slot(Type, Index) : throw new InvalidCastException();

        /// <summary>Passes on what a game's code has given for this call, or throws if it is of another type.</summary>
        public Value Returned(Value value, GameValues values) =>
            Type.Kind == TypeKind.Number && value.IsNumber ? value : values.Require(value, Type, Callee.Name);

        /// <summary>A bool, a number or an entity of its type, as ops hold it.</summary>
        public double WordOf(Value value) => Type.Kind == TypeKind.Entity ? value.Word : value.Number;
    }

    /// <summary>Where a value lives in an agent's memory.</summary>
    internal sealed class Slot
    {
        public readonly DataType Type;

        /// <summary>Among the words or, for text, lists and the game's objects, among the references.</summary>
        public readonly int Index;

        public Slot(DataType type, int index)
        {
            Type = type;
            Index = index;
        }
    }

    /// <summary>A function or a property whose code is not in the program.</summary>
    internal sealed class Callee
    {
        public string Name;
        public string[] Parameters;

        /// <summary>Whether the game declares it. If not, a Life has code for it.</summary>
        public bool IsGames;
    }
}
