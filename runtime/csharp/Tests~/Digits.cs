using System;
using System.IO;

namespace Deadwood.Tests
{
    /// <summary>
    /// Reads each line of a file as a JSON number, and prints its bits and the digits that a save would have for it.
    /// CSharpDigitsCheck in editor/tools compares them with Java's.
    /// </summary>
    internal static class Digits
    {
        public static void Main(string[] arguments)
        {
            foreach (string line in File.ReadLines(arguments[0]))
            {
                var number = (double)JsonReader.Read(line);
                Console.WriteLine($"{BitConverter.DoubleToInt64Bits(number)} {JsonWriter.Write(number)}");
            }
        }
    }
}
