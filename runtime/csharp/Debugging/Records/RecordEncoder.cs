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

        public void WriteByte(int value)
        {
            Reserve(1);
            Bytes[Length++] = (byte)value;
        }

        /// <summary>Seven bits a byte, from the lowest up. The top bit says that more follow.</summary>
        public void WriteWhole(long value)
        {
            Reserve(10);
            byte[] bytes = Bytes;
            int next = Length;
            ulong left = unchecked((ulong)value);
            for (; left > 0x7f; left >>= 7) bytes[next++] = (byte)((left & 0x7f) | 0x80);
            bytes[next] = (byte)left;
            Length = next + 1;
        }

        /// <summary>None is written as 0.</summary>
        public void WriteId(long id) => WriteWhole(unchecked(id + 1));

        public void WriteFloat(double value) => WriteInt(new FloatBits { Number = (float)value }.Bits);

        public void WriteDouble(double value)
        {
            long bits = Numbers.Bits(value);
            WriteInt(unchecked((int)bits));
            WriteInt((int)(bits >> 32));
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
        private void WriteInt(int bits)
        {
            Reserve(4);
            byte[] bytes = Bytes;
            int next = Length;
            bytes[next] = (byte)(bits & 0xff);
            bytes[next + 1] = (byte)((bits >> 8) & 0xff);
            bytes[next + 2] = (byte)((bits >> 16) & 0xff);
            bytes[next + 3] = (byte)((bits >> 24) & 0xff);
            Length = next + 4;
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
