using System;
using System.IO;
using System.Runtime.Serialization.Json;

namespace Deadwood.Samples
{
    /// <summary>Reads a bundle outside Unity. In Unity, call <c>JsonUtility.FromJson&lt;Bundle&gt;(text)</c>.</summary>
    internal static class BundleFile
    {
        public static Bundle Read(string path)
        {
            // This serializer would throw at the rows of another format, with no word of exporting again.
            int format = Read<Header>(path).format;
            return format == Bundle.KnownFormat ? Read<Bundle>(path) : new Bundle { format = format };
        }

        private static T Read<T>(string path)
        {
            using (FileStream json = File.OpenRead(path))
                return (T)new DataContractJsonSerializer(typeof(T)).ReadObject(json);
        }
    }

    /// <summary>What bundles of all formats start with.</summary>
    [Serializable]
    public sealed class Header
    {
        public int format;
    }
}
