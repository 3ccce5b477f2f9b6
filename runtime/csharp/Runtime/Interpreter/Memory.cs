using System;
using System.Runtime.CompilerServices;

namespace Deadwood.Internal
{
    /// <summary>
    /// All that changes as an agent runs. The interpreter and generated code both work on these arrays. It is
    /// public only for the latter.
    /// </summary>
    public struct Memory
    {
        /// <summary>32 to an int, from the lowest bit up.</summary>
        public int[] Flags;

        /// <summary>Numbers. A bool is 0 or 1, an entity is as EntityIds says, and a point takes three.</summary>
        public double[] Words;

        /// <summary>Texts, lists and the game's objects.</summary>
        internal object[] References;

        /// <summary>What the game's and the engine's code asked for when the program was linked.</summary>
        internal double[] Cells;

        internal Memory(int flags, int words, int references)
        {
            Flags = new int[(flags + 31) / 32];
            Words = new double[words];
            References = new object[references];
            Cells = Array.Empty<double>();
        }

        /// <summary>A copy with new cells. Empty arrays are shared, which most agents have.</summary>
        internal Memory Copy(int cells) => new Memory
        {
            Flags = (int[])Flags.Clone(),
            Words = (double[])Words.Clone(),
            References = References.Length == 0 ? References : (object[])References.Clone(),
            Cells = cells == 0 ? Array.Empty<double>() : new double[cells]
        };

        /// <summary>A copy that has the same cells.</summary>
        internal Memory Copy()
        {
            Memory copy = Copy(Cells.Length);
            Cells.CopyTo(copy.Cells, 0);
            return copy;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool IsOn(int flag) => (Flags[flag >> 5] & (1 << flag)) != 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Turn(int flag, bool isOn)
        {
            if (isOn) Flags[flag >> 5] |= 1 << flag;
            else Flags[flag >> 5] &= ~(1 << flag);
        }

        internal Value Read(Slot slot)
        {
            switch (slot.Type.Kind)
            {
                case TypeKind.Bool: return Words[slot.Index] != 0;
                case TypeKind.Number: return Words[slot.Index];
                case TypeKind.Entity: return EntityIds.FromWord(Words[slot.Index]);
                case TypeKind.Point: return new Point(Words[slot.Index], Words[slot.Index + 1], Words[slot.Index + 2]);
                default: return Value.Of(References[slot.Index]);
            }
        }

        /// <summary>Writes a value that fits the slot.</summary>
        internal void Write(Slot slot, Value value) => Write(slot.Type, slot.Index, value);

        internal void Write(DataType type, int index, Value value)
        {
            switch (type.Kind)
            {
                case TypeKind.Bool:
                    Words[index] = value.Bool ? 1 : 0;
                    break;
                case TypeKind.Number:
                    Words[index] = value.Number;
                    break;
                case TypeKind.Entity:
                    Words[index] = value.Word;
                    break;
                case TypeKind.Point:
                    Point point = value.Point;
                    Write(index, ref point);
                    break;
                default:
                    References[index] = value.Content;
                    break;
            }
        }

        internal void Write(int index, ref Point point)
        {
            Words[index] = point.x;
            Words[index + 1] = point.y;
            Words[index + 2] = point.z;
        }

        internal double Read(Cell cell)
        {
            if (cell.Store == CellStore.Flags) return IsOn(cell.Index) ? 1 : 0;
            return (cell.Store == CellStore.Words ? Words : Cells)[cell.Index];
        }

        internal void Write(Cell cell, double value)
        {
            if (cell.Store == CellStore.Flags) Turn(cell.Index, value != 0);
            else (cell.Store == CellStore.Words ? Words : Cells)[cell.Index] = value;
        }
    }
}
