using System;
using System.Collections.Generic;
using System.IO;
using Deadwood.Debugging;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>A debug session with no editor. CSharpLinkCheck has one.</summary>
    internal static class Sessions
    {
        public static void AWrongCallSaysWhatIsWrong()
        {
            Population all = Strict();
            Throws<ArgumentException>("not the sources.json", () => DebugSession.Of(all, "arena/bundle.json"));
            Throws<FileNotFoundException>("nowhere.json", () => DebugSession.Of(all, "nowhere.json"));
            using (DebugSession session = DebugSession.Of(all, "arena").Link(null).Link(""))
            {
                Throws<InvalidOperationException>("a DebugSession already", () => DebugSession.Of(all, "arena"));
                Throws<ArgumentException>(
                    "This is not the editor's address, which looks like ws://127.0.0.1:7341/TOKEN. Copy it again.",
                    () => session.Link("http://127.0.0.1/secret"));
                Throws<ArgumentException>("more than 0, not 0", () => session.KeepLast(0));
                Throws<InvalidOperationException>("Call KeepLast first", () => session.Write("last.dwrec"));
                Throws<ArgumentException>("0 or more seconds", () => all.Tick(-1));
            }
            DebugSession ended = DebugSession.Of(all, "arena/sources.json");
            ended.Dispose();
            Throws<ObjectDisposedException>("DebugSession", () => ended.KeepLast(1));
        }

        public static void TheGamesOwnWatcherGoesOnAndIsToldWhyAVerbFails()
        {
            var life = new Life(Export(), new OpenField(0.05), 0);
            Agent guard = life.Births.Spawn("guard", new Point(0, 0)).Agent;
            life.Births.Spawn("hero", new Point(12, 0));
            var notes = new Notes();
            guard.Watcher = notes;
            using (DebugSession.Of(life, "arena").KeepLast(1)) life.Tick(0);
            Equal<Watcher>(notes, guard.Watcher);
            life.Tick(0.05);

            const string why = "No creature with the tag `player` is within 10 m. The nearest is #1, at 12 m";
            Lines(why + ", " + why, notes.OfFind.ConvertAll(note => note.ToString()));
            Equal<object>("#1", notes.OfFind[0].Values[1]);
        }

        private sealed class Notes : Watcher
        {
            public readonly List<Message> OfFind = new List<Message>();

            public override void Noted(NodeInfo node, Message why)
            {
                if (node.Id == "find") OfFind.Add(why);
            }
        }
    }
}
