using System;

namespace Deadwood.Debugging
{
    /// <summary>
    /// One of the editor's commands. An edit has been read already, which takes too long for the game's thread.
    /// </summary>
    internal sealed class Command
    {
        public readonly JsonObject Json;
        public readonly string Name;

        /// <summary>How many characters it had.</summary>
        public readonly int Length;

        /// <summary>For an edit, either its bundle or why that cannot be read.</summary>
        public readonly Bundle Edit;
        public readonly string Error;

        /// <summary>Throws a FormatException if the text is no JSON object.</summary>
        public Command(string text)
        {
            Json = JsonReader.Read(text) as JsonObject ?? throw new FormatException("expected an object.");
            Name = Json.Text("do");
            Length = text.Length;
            if (Name != "edit") return;
            try
            {
                Bundle bundle = Parse(Json.Text("bundle"));
                bundle.Read();
                Edit = bundle;
            }
            catch (ArgumentException unusable) { Error = unusable.Message; }
            catch (Exception damage) { Error = BundleReader.Damaged(damage).Message; }
            Json["bundle"] = null;
        }

#if UNITY_2021_3_OR_NEWER
        private static Bundle Parse(string json) => UnityEngine.JsonUtility.FromJson<Bundle>(json);
#else
        private static Bundle Parse(string json) =>
            (Bundle)new System.Runtime.Serialization.Json.DataContractJsonSerializer(typeof(Bundle))
                .ReadObject(new System.IO.MemoryStream(System.Text.Encoding.UTF8.GetBytes(json)));
#endif
    }
}
