using System.IO;
using Deadwood.Samples;
using UnityEngine;

namespace Deadwood.Tests
{
    /// <summary>Plays the YardGame sample for 35 seconds, calling it as Unity would.</summary>
    internal static class YardCheck
    {
        public static void Main(string[] arguments)
        {
            var bundle = new TextAsset { text = File.ReadAllText(arguments[0]) };
            YardGame game = new GameObject("yard").Attach(new YardGame { bundle = bundle });
            while (game.Life.TickNumber < 699) Scene.Play(1);
        }
    }
}
