using System.IO;
using System.Runtime.Serialization.Json;

namespace Deadwood.Samples
{
    /// <summary>Reads a bundle outside Unity. In Unity, call <c>JsonUtility.FromJson&lt;Bundle&gt;(text)</c>.</summary>
    internal static class BundleFile
    {
        public static Bundle Read(string path)
        {
            using (FileStream json = File.OpenRead(path))
                return (Bundle)new DataContractJsonSerializer(typeof(Bundle)).ReadObject(json);
        }
    }
}
