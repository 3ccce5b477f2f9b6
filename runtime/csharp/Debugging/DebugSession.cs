using System;
using System.IO;
using System.Text;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Lets the editor debug a running <see cref="Life"/> or <see cref="Population"/>, live or from a recording. One
    /// line is enough: <c>DebugSession.Of(life, sources).Link(address);</c> Use it from the thread that ticks.
    /// </summary>
    public sealed class DebugSession : IDisposable
    {
        private const string SourcesFile = "sources.json", SourcesStart = "{\"deadwood\":\"sources\"";

        private readonly Session session;
        private volatile LastSeconds kept;

        private DebugSession(Debuggee debuggee, Func<byte[]> sources) =>
            session = new Session(debuggee, () => TextOf(sources()), Warn);

        /// <summary>
        /// Is told of trouble that the game can run on with, such as an editor that refuses it. Any thread may call it.
        /// </summary>
        public Action<string> OnWarning { get; set; } = Console.Error.WriteLine;

        /// <summary>
        /// Whether the editor has paused the agents, so that ticks do nothing. The game may freeze the rest of itself.
        /// </summary>
        public bool IsPaused => session.IsPaused;

        /// <summary>
        /// A session for whole creatures. The sources are the sources.json that was exported with the bundle, or its
        /// folder. They are read again when the game reloads.
        /// </summary>
        public static DebugSession Of(Life life, string sources) => Of(life, () => Read(sources));

        /// <summary>As above, given the bytes of sources.json, for a game whose assets are not files.</summary>
        public static DebugSession Of(Life life, Func<byte[]> sources) =>
            new DebugSession(new LifeDebuggee(life ?? throw new ArgumentNullException(nameof(life))), sources);

        /// <summary>A session for a game that runs only trees.</summary>
        public static DebugSession Of(Population population, string sources) => Of(population, () => Read(sources));

        /// <summary>As above, given the bytes of sources.json.</summary>
        public static DebugSession Of(Population population, Func<byte[]> sources) => new DebugSession(
            new PopulationDebuggee(population ?? throw new ArgumentNullException(nameof(population))), sources);

        /// <summary>Says what the editor calls this game. Call it before anything that links or records.</summary>
        public DebugSession Named(string name)
        {
            session.Name = name;
            return this;
        }

        /// <summary>
        /// Says where each agent is, for the editor's map. A Life, or a population with a GameWorld, needs none.
        /// </summary>
        public DebugSession Positions(Func<long, Point> byId)
        {
            session.Writer.Positions = byId;
            return this;
        }

        /// <summary>Gives agents names of the game's own, such as "gate guard". Empty text is no name.</summary>
        public DebugSession Labels(Func<long, string> byId)
        {
            session.Writer.Labels = byId;
            return this;
        }

        /// <summary>
        /// Connects to the editor in the background, and again whenever the connection is lost. The address is what the
        /// editor shows, such as ws://127.0.0.1:7341/TOKEN. Given null or empty text it does nothing, so that the
        /// address can come from an environment variable. Any other text is an ArgumentException.
        /// </summary>
        public DebugSession Link(string address)
        {
            RequireOpen();
            if (!string.IsNullOrEmpty(address)) session.Link(new EditorLink(address, Warn));
            return this;
        }

        /// <summary>
        /// Records from now on to a file, whose name should end in .dwrec. It is written in the background. If the file
        /// cannot be made, this throws.
        /// </summary>
        public DebugSession Record(string path)
        {
            RequireOpen();
            session.Record(new RecordingFile(path, Warn));
            return this;
        }

        /// <summary>Keeps a recording of the last so many seconds in memory, for Write.</summary>
        public DebugSession KeepLast(double seconds)
        {
            RequireOpen();
            if (kept != null) throw new InvalidOperationException("KeepLast has been called already.");
            var recording = new LastSeconds(seconds);
            session.Record(recording);
            kept = recording;
            return this;
        }

        /// <summary>Says whose nodes are recorded, of which the first 1,000 are. By default that is all.</summary>
        public DebugSession RecordOnly(Predicate<long> ids)
        {
            session.Recorded = ids ?? throw new ArgumentNullException(nameof(ids));
            return this;
        }

        /// <summary>Writes what KeepLast has kept. Any thread may call it, such as a handler of crashes.</summary>
        public void Write(string path)
        {
            if (kept == null) throw new InvalidOperationException("Nothing is being kept. Call KeepLast first.");
            SaveFile.Replace(path, kept.ToFile());
        }

        /// <summary>Ends the link, and finishes the recordings. The agents run on.</summary>
        public void Dispose() => session.Close();

        private static byte[] Read(string path) =>
            File.ReadAllBytes(Directory.Exists(path) ? Path.Combine(path, SourcesFile) : path);

        private static string TextOf(byte[] sources)
        {
            if (sources.Length > EncodedRecord.MostBytes)
                throw new ArgumentException($"The sources have more than {EncodedRecord.MostBytes >> 20} MB.");
            string text = Encoding.UTF8.GetString(sources).TrimStart('\ufeff');
            if (!text.StartsWith(SourcesStart, StringComparison.Ordinal))
                throw new ArgumentException($"This is not the {SourcesFile} that deadwood export --to bundle writes.");
            return text;
        }

        private void RequireOpen()
        {
            if (session.IsClosed) throw new ObjectDisposedException(nameof(DebugSession));
        }

        private void Warn(string message) => OnWarning?.Invoke(message);
    }
}
