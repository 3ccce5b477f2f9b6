using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Works between a game's ticks: carries out the editor's commands, and hands records to the link and the
    /// recordings.
    /// </summary>
    internal sealed class Session : ITickHook
    {
        public readonly TickWriter Writer;

        /// <summary>What the editor calls the game.</summary>
        public string Name = "C# game";

        /// <summary>Whose nodes go into the recordings.</summary>
        public Predicate<long> Recorded = id => true;

        private const int MostEvents = 1000, MostSteps = 1000;

        private readonly Debuggee debuggee;
        private readonly Func<string> sources;
        private readonly Action<string> warn;
        private readonly Traces traces;
        private readonly PausedTime pausedTime = new PausedTime();
        private readonly List<IRecordSink> recordings = new List<IRecordSink>();
        private readonly List<LifeEvent> events = new List<LifeEvent>();
        private EncodedRecord files;
        private EditorLink link;
        private EditorConnection editor;
        private int stepsLeft;

        /// <summary>Whether the latest tick that the game asked for was skipped.</summary>
        private bool isStanding;

        /// <summary>How many kinds of agent there had been when the editor was last told of the game's code.</summary>
        private int kindsTold;

        /// <summary>The first function gives the text of sources.json.</summary>
        public Session(Debuggee debuggee, Func<string> sources, Action<string> warn)
        {
            if (debuggee.Hook != null) throw new InvalidOperationException("These agents have a DebugSession already.");
            this.debuggee = debuggee;
            this.sources = sources;
            this.warn = warn;
            files = EncodedRecord.Of(RecordKind.Files, sources());
            traces = new Traces(debuggee);
            Writer = new TickWriter(debuggee);
            debuggee.Warn = warn;
            debuggee.Hook = this;
        }

        public bool IsPaused { get; private set; }

        public bool IsClosed => debuggee.Hook != this;

        private bool IsActive => editor != null || recordings.Count > 0;

        public void Link(EditorLink newLink)
        {
            link?.Close();
            link = newLink;
        }

        public void Record(IRecordSink sink)
        {
            FollowReloads();
            recordings.Add(sink);
            Greet(sink);
        }

        public void Close()
        {
            if (IsClosed) return;
            Link(null);
            recordings.ForEach(recording => recording.Close());
            recordings.Clear();
            TurnTo(null);
            debuggee.Release();
        }

        public bool BeforeTick(ref double seconds)
        {
            FollowReloads();
            bool hasNews = FollowEditor();
            if (IsPaused && stepsLeft == 0)
            {
                // Not sooner, since a game moves its walkers after the tick, and a step must move them too.
                if (!isStanding) debuggee.StandStill();
                isStanding = true;
                if (hasNews)
                {
                    // The editor sees what its commands have done, though no tick runs.
                    Attach();
                    Writer.StartSegment();
                    SendTick(null);
                }
                pausedTime.Skip(seconds, debuggee.Clock);
                return false;
            }
            isStanding = false;
            if (IsActive) Attach();
            seconds = pausedTime.TimeOf(seconds, debuggee.Clock);
            return true;
        }

        public void AfterTick()
        {
            pausedTime.Ticked(debuggee.Clock);
            if (!IsActive) return;
            BreakpointHit hit = traces.FindHit();
            SendTick(hit);
            stepsLeft = hit == null ? Math.Max(0, stepsLeft - 1) : 0;
            if (hit != null || (IsPaused && stepsLeft == 0)) Pause();
            else if (Writer.KindCount != kindsTold) TellState();
        }

        /// <summary>In a crowd, only what concerns a recorded agent is kept, with any trouble and log lines.</summary>
        public void Happened(LifeEvent happened)
        {
            if (!IsActive || events.Count >= MostEvents) return;
            EventKind kind = happened.Kind;
            bool matters = kind == EventKind.Fault || kind == EventKind.Limit || kind == EventKind.Log
                || debuggee.Count <= TickWriter.Listed
                || traces.IsRecorded(happened.Entity)
                || traces.IsRecorded(happened.Target);
            if (matters) events.Add(happened);
        }

        public Program BeforeReload(Program old) => debuggee.BeforeReload(old);

        /// <summary>Returns whether an editor has come or gone, or has sent a command.</summary>
        private bool FollowEditor()
        {
            EditorConnection open = link?.Open;
            bool hasNews = open != editor;
            if (hasNews) TurnTo(open);
            for (Command next = editor?.NextCommand(); next != null; next = editor?.NextCommand())
            {
                Obey(next);
                hasNews = true;
            }
            return hasNews;
        }

        private void Attach() => traces.Attach(recordings.Count == 0 ? null : Recorded);

        /// <summary>What an editor has asked for ends with its connection. Its edits stay.</summary>
        private void TurnTo(EditorConnection next)
        {
            editor = next;
            IsPaused = false;
            stepsLeft = 0;
            traces.Follow(WatchRequest.None);
            Attach();
            if (next != null)
            {
                Greet(next);
                TellState();
            }
            else if (!IsActive) events.Clear();
        }

        private void Greet(IRecordSink sink)
        {
            sink.Accept(EncodedRecord.Of(RecordKind.Hello, JsonWriter.Write(new JsonObject
            {
                ["deadwood"] = "records",
                ["format"] = EncodedRecord.Format,
                ["name"] = Name,
                ["engine"] = "C#",
                ["creatures"] = debuggee is LifeDebuggee
            })));
            sink.Accept(files);
            Writer.StartSegment();
        }

        private void FollowReloads()
        {
            if (!debuggee.FollowReloads()) return;
            try { UseFiles(sources()); }
            catch (Exception unreadable) { warn("The debugger still has the old files: " + unreadable.Message); }
        }

        private void UseFiles(string text)
        {
            files = EncodedRecord.Of(RecordKind.Files, text);
            Send(files);
            Writer.StartSegment();
            TellState();
        }

        private void Obey(Command command)
        {
            switch (command.Name)
            {
                case "watch": traces.Follow(new WatchRequest(command.Json)); break;
                case "pause": Pause(); break;
                case "resume": Resume(); break;
                case "step": Step(command.Json["ticks"] as double? ?? 1); break;
                case "set": Set(command); break;
                case "edit": Edit(command); break;
                default: Refuse(command, $"This version of the engine has no command `{command.Name}`"); break;
            }
        }

        private void Pause()
        {
            IsPaused = true;
            TellState();
        }

        private void Resume()
        {
            IsPaused = false;
            stepsLeft = 0;
            TellState();
        }

        private void Step(double ticks)
        {
            Pause();
            stepsLeft += (int)Numbers.Limit(ticks, 0, MostSteps);
        }

        private void Set(Command command)
        {
            string name = command.Json.Text("key");
            Agent agent = debuggee.Find(WatchRequest.IdOf(command.Json["agent"]));
            if (agent == null || !agent.Program.Data.Keys.TryGetValue(name, out Slot key))
            {
                Refuse(command, $"The agent has gone, or has no key `{name}`");
                return;
            }
            object given = command.Json["value"];
            Value? value = null;
            if (given == null) value = key.Type.Blank;
            else if ((key.Type.Item ?? key.Type).Kind != TypeKind.Declared)
                value = agent.Program.Values.Decode(given, key.Type);
            if (value.HasValue) debuggee.Set(agent, key, value.Value);
            else Refuse(command, $"The key `{name}` cannot hold that value");
        }

        private void Edit(Command command)
        {
            if (command.Edit == null)
            {
                Refuse(command, command.Error);
                return;
            }

            // Loading runs the game's factories of nodes, and a draft must not crash the game with what they throw.
            try { debuggee.Load(command.Edit); }
            catch (Exception unusable)
            {
                Refuse(command, unusable.Message);
                return;
            }
            UseFiles(command.Json.Text("sources"));
        }

        private void TellState()
        {
            kindsTold = Writer.KindCount;
            if (editor == null) return;
            var bound = new JsonObject();
            foreach (KeyValuePair<string, Bindings> each in debuggee.BindingsByTree())
            {
                Bindings code = each.Value;
                bound[each.Key] = new SortedSet<string>(
                    code.Nodes.Keys.Concat(code.Functions.Keys).Concat(code.Properties.Keys), StringComparer.Ordinal);
            }
            Tell(RecordKind.State, new JsonObject { ["paused"] = IsPaused, ["bound"] = bound });
        }

        private void Refuse(Command command, string why) =>
            Tell(RecordKind.Refusal, new JsonObject { ["do"] = command.Name, ["why"] = why });

        private void Tell(RecordKind kind, JsonObject json) =>
            editor?.Accept(EncodedRecord.Of(kind, JsonWriter.Write(json)));

        private void SendTick(BreakpointHit hit)
        {
            Send(Writer.Write(traces.All, events, hit));
            events.Clear();
        }

        private void Send(EncodedRecord record)
        {
            editor?.Accept(record);
            foreach (IRecordSink recording in recordings) recording.Accept(record);
        }
    }
}
