using System;
using System.IO;
using System.Text;

namespace Deadwood
{
    /// <summary>Writes and opens a saved game: JSON, with a head that says what it is.</summary>
    internal static class SaveFile
    {
        /// <summary>What errors call a save that was given as bytes.</summary>
        public const string Unnamed = "save";

        private const int Format = 1;

        private static readonly UTF8Encoding Utf8 = new UTF8Encoding(false, true);

        /// <summary>
        /// The kind is what it is a save of. The head comes before the sections, for whoever opens the file.
        /// </summary>
        public static byte[] Write(string kind, JsonObject sections) =>
            Utf8.GetBytes($"{{\"deadwood\":\"{kind}\",\"format\":{Format},{JsonWriter.Write(sections).Substring(1)}\n");

        /// <summary>Throws an InvalidDataException if the bytes are not a whole save of this kind.</summary>
        public static Saved Open(string name, byte[] bytes, string kind)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            JsonObject root = Parse(name, bytes) as JsonObject ?? new JsonObject();
            var save = new Saved(null, name, root);
            string actual = root.Text("deadwood");
            if (actual.Length == 0) throw save.Refusal("This is not a saved game. Choose a file that a save wrote.");
            int format = save["format"].Int(1);
            if (format > Format)
                throw save.Refusal($"This save has format {format}, from a newer Deadwood. Update Deadwood.");
            if (actual != kind)
                throw save.Refusal($"This is a save of a {actual}, not of a {kind}. Choose another file.");
            return save;
        }

        /// <summary>
        /// Replaces a file in one step. Whatever goes wrong, the old file or the new one is there, whole.
        /// </summary>
        public static void Replace(string path, byte[] bytes)
        {
            string target = Path.GetFullPath(path);
            string folder = Directory.CreateDirectory(Path.GetDirectoryName(target)).FullName;
            string draft = Path.Combine(folder, $".{Guid.NewGuid()}.tmp");
            try
            {
                using (var file = new FileStream(draft, FileMode.CreateNew))
                {
                    file.Write(bytes, 0, bytes.Length);
                    file.Flush(true);
                }
                if (File.Exists(target)) File.Replace(draft, target, null);
                else File.Move(draft, target);
            }
            finally { File.Delete(draft); }
        }

        private static object Parse(string name, byte[] bytes)
        {
            try { return JsonReader.Read(Utf8.GetString(bytes).TrimStart('\ufeff')); }
            catch (Exception broken) when (broken is FormatException || broken is DecoderFallbackException)
            {
                string place = broken is FormatException ? broken.Message : "it is not UTF-8.";
                throw new InvalidDataException(
                    $"{name}: This is not a saved game, or it is cut off or damaged: {place} Choose another file.",
                    broken);
            }
        }
    }
}
