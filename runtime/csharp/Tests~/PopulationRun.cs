using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using Deadwood.Debugging;
using static Deadwood.Tests.TraceLines;

namespace Deadwood.Tests
{
    /// <summary>Runs a case that is one tree with world verbs, as PopulationRun.java does.</summary>
    internal sealed class PopulationRun
    {
        /// <summary>Those of RandomExpressions.java.</summary>
        private static readonly string[] Keys =
            { "foe", "home", "moods", "n", "on", "scores", "temper", "trail", "word", "words" };

        private readonly Case read;
        private readonly Engine engine;
        private readonly TestField field = new TestField();
        private readonly TestGame game;
        private Population population;
        private Program program;

        public PopulationRun(Case read, Engine engine)
        {
            this.read = read;
            this.engine = engine;
            game = new TestGame(field);
        }

        public List<string> Trace()
        {
            long player = game.Add(new Point(5, 5, 0.75));
            Start(read.seed, player);
            program = Compile(false);
            for (int i = 0; i < 5; i++) AddAgent(i);
            DebugSession session =
                read.record.Length == 0 ? null : DebugSession.Of(population, () => Case.Sources).Record(read.record);
            for (; field.Tick < read.ticks; field.Tick++)
            {
                ReplaceState(player);
                for (int i = 0; i < population.Agents.Count; i++) Direct(population.Agents[i], i);
                if (field.Tick % 25 == 12)
                {
                    long leaving = population.Agents[1].Id;
                    population.Remove(leaving);
                    game.Bodies.Destroy(leaving);
                    AddAgent(field.Tick % 7);
                }
                population.Tick(field.Tick / 20.0);
                game.Move();
                if (field.Tick % 10 == 9) field.Lines.AddRange(population.Agents.Select(Describe));
            }
            session?.Dispose();
            return field.Lines;
        }

        private void Start(int seed, long player)
        {
            population = new Population(seed)
            {
                OnLog = (agent, message) => field.Lines.Add($"agent {agent.Id}: {message}"),
                OnFault = fault => field.Lines.Add($"fault {fault.Split(' ', ',')[1]} {fault.Split('`')[1]}")
            };
            population.AddWithoutBrain(player, player);
        }

        private void AddAgent(int place)
        {
            long id = game.Add(new Point(2 + place * 2, 4 + place % 3, place % 2));
            population.Add(id, id, program);
        }

        private void ReplaceState(long player)
        {
            bool reloads = field.Tick == read.reloadAt;
            if (field.Tick == read.saveAt)
            {
                engine.Save = population.Save();
                foreach (Agent agent in population.Agents) population.Pause(agent);
                Start(12345, player);
                program = Compile(reloads);
                population.Load(Encoding.UTF8.GetBytes(read.save), id => id, program);
            }
            else if (reloads) population.Reload(program, program = Compile(true));
        }

        private void Direct(Agent agent, int index)
        {
            int tick = field.Tick;
            agent.Watcher = engine.WatcherIn(tick);
            if (tick % 30 == 5) population.ThinkEvery(agent, 1 + (index + tick / 30) % 4);
            if (tick % 15 == 0 && (index + tick / 15) % 5 == 0) population.Pause(agent);
            else if (tick % 15 == 0) population.Resume(agent);
            if ((tick + index) % 7 < 3) agent.Send("ping", tick);
        }

        private Program Compile(bool isEdited)
        {
            Bindings<long> bindings = new Bindings<long>()
                .World(game.World())
                .Type("path", (Way way) => "p" + way.Steps,
                    text => new Way(int.Parse(text.TrimStart('p'), CultureInfo.InvariantCulture)))
                .Action("plan", call =>
                {
                    call.Set(
                        "into", Value.Of(call.Random(0) < 0.2 ? null : (object)new Way(2 + (int)(call.Random(1) * 6))));
                    return true;
                })
                .Task("follow", Follow, slots: 1,
                    start: call => call.SetState(call["path"].As<object>()),
                    loaded: call => field.Lines.Add("loaded " + call.Id),
                    reloaded: call => field.Lines.Add("reloaded " + call.Id));
            if (isEdited) return read.edited[0].LoadTree("main", bindings);
            Program compiled = read.bundle.LoadTree("main", engine.Prepare(bindings));
            engine.Loaded(compiled);
            return compiled;
        }

        /// <summary>It keeps what is left of its path as its state object, and adds up its time in a slot.</summary>
        private Status Follow(Call<long> call)
        {
            var left = (Way?)call.State<object>();
            call.SetSlot(0, call.Slot(0) + call.Dt);
            if (left == null || left.Value.Steps == 0)
            {
                field.Lines.Add("followed " + Row(call.Id, left != null, call.Slot(0)));
                return left != null ? Status.Success : Status.Failure;
            }
            call.SetState(new Way(left.Value.Steps - 1));
            return Status.Running;
        }

        private string Describe(Agent agent) => Row(
            agent.Id, game.Positions.Position(agent.Id), game.Positions.Facing(agent.Id), game.Health.Health(agent.Id),
            agent.RunningNodes().Select(node => node.Path), Keys.Select(key => agent[key]));

        /// <summary>A value of the game's type path.</summary>
        private struct Way
        {
            public readonly int Steps;

            public Way(int steps) => Steps = steps;

            /// <summary>As Java's record reads, since a debug session records it so.</summary>
            public override string ToString() => $"Path[steps={Steps}]";
        }
    }
}
