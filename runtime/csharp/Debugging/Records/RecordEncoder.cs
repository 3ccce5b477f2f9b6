using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Deadwood.Debugging
{
    /// <summary>Writes the parts of a record to a growing array. A BinaryWriter is too slow for every tick.</summary>
    internal sealed class RecordEncoder
    {
        /// <summary>The first Length of them have been written.</summary>
        public byte[] Bytes = new byte[256];
        public int Length;

        public void Clear() => Length = 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void WriteByte(int value)
        {
            Reserve(1);
            Bytes[Length++] = (byte)value;
        }

        /// <summary>Seven bits a byte, from the lowest up. The top bit says that more follow.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void WriteWhole(long value)
        {
            ulong left = unchecked((ulong)value);
            for (; left > 0x7f; left >>= 7) WriteByte((int)(left & 0x7f) | 0x80);
            WriteByte((int)left);
        }

        /// <summary>None is written as 0.</summary>
        public void WriteId(long id) => WriteWhole(unchecked(id + 1));

        public void WriteFloats(float first, float second, float third)
        {
            Reserve(12);
            Put(Bytes, Length, new FloatBits { Number = first }.Bits);
            Put(Bytes, Length + 4, new FloatBits { Number = second }.Bits);
            Put(Bytes, Length + 8, new FloatBits { Number = third }.Bits);
            Length += 12;
        }

        public void WriteDouble(double value)
        {
            long bits = Numbers.Bits(value);
            Reserve(8);
            Put(Bytes, Length, unchecked((int)bits));
            Put(Bytes, Length + 4, (int)(bits >> 32));
            Length += 8;
        }

        public void WriteString(string text)
        {
            int count = Encoding.UTF8.GetByteCount(text);
            WriteWhole(count);
            Reserve(count);
            Length += Encoding.UTF8.GetBytes(text, 0, text.Length, Bytes, Length);
        }

        public void WriteAll(RecordEncoder other) => WriteBytes(other.Bytes, other.Length);

        public void WriteBytes(byte[] bytes, int count)
        {
            Reserve(count);
            Buffer.BlockCopy(bytes, 0, Bytes, Length, count);
            Length += count;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Put(byte[] bytes, int at, int bits)
        {
            unchecked
            {
                bytes[at] = (byte)bits;
                bytes[at + 1] = (byte)(bits >> 8);
                bytes[at + 2] = (byte)(bits >> 16);
                bytes[at + 3] = (byte)(bits >> 24);
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Reserve(int count)
        {
            if (Length + count > Bytes.Length) Grow(count);
        }

        private void Grow(int count) => Array.Resize(ref Bytes, Math.Max(2 * Bytes.Length, Length + count));

        /// <summary>The older class libraries give a float's bits only as a new array.</summary>
        [StructLayout(LayoutKind.Explicit)]
        private struct FloatBits
        {
            [FieldOffset(0)] public float Number;
            [FieldOffset(0)] public int Bits;
        }
    }
}
