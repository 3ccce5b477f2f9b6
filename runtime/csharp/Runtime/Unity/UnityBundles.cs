using System;
using UnityEngine;

namespace Deadwood
{
    /// <summary>Reads the bundle that a component has been given.</summary>
    internal static class UnityBundles
    {
        /// <summary>The latest, since the editor validates every component of a scene in a row.</summary>
        private static string lastText;
        private static Bundle last;

        public static Bundle Read(TextAsset asset, Component asking)
        {
            if (asset == null)
                throw new InvalidOperationException(
                    $"`{asking.name}` has no bundle. Give it the exported bundle.json.");
            string text = asset.text;
            if (text != lastText) last = Parse(text);
            lastText = text;
            return last;
        }

        /// <summary>Throws an ArgumentException if it is not a bundle that this version reads.</summary>
        public static Bundle Parse(string json)
        {
            Bundle bundle = JsonUtility.FromJson<Bundle>(json) ?? new Bundle();
            bundle.Read();
            return bundle;
        }
    }
}
