using System.IO;
using Deadwood.Samples;
using UnityEngine;

namespace Deadwood.Tests
{
    /// <summary>Plays the YardGame sample for 35 seconds, calling it as Unity would.</summary>
    internal sealed class YardCheck : YardGame
    {
        public static void Main(string[] arguments)
        {
            var game = new YardCheck { bundle = new TextAsset { text = File.ReadAllText(arguments[0]) } };
            game.Awake();
            while (game.Life.TickNumber < 699) game.Update();
        }
    }
}
