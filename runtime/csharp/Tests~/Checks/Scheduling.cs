using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Deadwood.Generated;
using Deadwood.Samples;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>The fixed step, changing populations, threads and allocation.</summary>
    internal static class Scheduling
    {
        public static void AFixedStepTicksAtItsRateWhateverTheFrames()
        {
            foreach (int frames in new[] { 5, 30, 60, 144 })
            {
                Population all = Strict();
                var step = new FixedStep(20, all, all.Tick);
                for (int i = 0; i < frames * 3; i++) step.Advance(1.0 / frames);
                Equal(60, all.Ticks);
                Equal(2.95, all.Seconds);
                step.Advance(0.0125);
                Near(0.25, step.Alpha, 1e-6);
                step.Advance(100);
                Equal(65, all.Ticks);
            }
        }

        public static void AgentsTickInIdOrderWithTheirOwnObjectsHoweverTheyComeAndGo()
        {
            var ticked = new List<long>();
            Program brain = Export().LoadTree("worker", GameTrees.Use(new Bindings<long>().Task("work", call =>
            {
                Equal(call.Id, call.Self);
                ticked.Add(call.Id);
                return Status.Running;
            })));
            Population all = Strict();
            var wanted = new SortedSet<long>();
            var random = new Random(1);
            for (int tick = 0; tick < 200; tick++)
            {
                for (int change = random.Next(30); change > 0; change--)
                {
                    long id = (long)random.Next(300) << 50;
                    if (wanted.Add(id)) all.Add(id, id, brain);
                    else if (wanted.Remove(id)) all.Remove(id);
                }
                ticked.Clear();
                Play(all, 1);
                Equal(string.Join(" ", wanted), string.Join(" ", ticked));
            }
        }

        public static void ALeafMayAddAndRemoveAnIdSeveralTimesInOneTick()
        {
            Population all = Strict();
            Program idle = Export().LoadTree("listener", new Bindings<string>());
            all.Add(0, "a", Export().LoadTree("worker", new Bindings<string>().Task("work", call =>
            {
                all.Remove(all.Add(1, "first", idle));
                all.Add(1, "second", idle);
                Throws<ArgumentException>("already an agent", () => all.Add(1, "third", idle));
                Throws<InvalidOperationException>("cannot save its own population", () => all.Save());
                return Status.Running;
            })));
            Play(all, 1);
            Equal("second", all.Find(1).Owner);
        }

        public static void ALoopOverAgentsSeesThemAsTheyWere()
        {
            Population all = Strict();
            Program idle = Export().LoadTree("listener", new Bindings<string>());
            for (int id = 0; id < 3; id++) all.Add(id, "old", idle);
            foreach (Agent agent in all.Agents)
            {
                all.Remove(agent);
                all.Add(agent.Id + 10, "new", idle);
            }
            Equal("10 11 12", string.Join(" ", all.Agents.Select(agent => agent.Id)));
        }

        public static void APausedAgentMissesNoEvent()
        {
            Population all = Strict();
            Agent agent = all.Add(0, "a", Export().LoadTree("listener", GameTrees.Use(new Bindings<string>())));
            all.Pause(agent);
            for (int i = 1; i <= 4; i++) agent.Send("ping", i);
            Play(all, 5);
            Equal(0, agent["digits"].Number);
            all.Resume(agent);
            Play(all, 5);
            Equal(1234, agent["digits"].Number);
        }

        public static void EventsThatQueueArriveInOrderAndAllocateNothing()
        {
            Population all = Strict();
            Agent agent = all.Add(0, "a", Export().LoadTree("listener", GameTrees.Use(new Bindings<string>())));
            long before = 0;
            for (int round = 0; round < 100; round++)
            {
                if (round == 10) before = GC.GetAllocatedBytesForCurrentThread();
                agent["digits"] = 0;
                for (int i = 1; i <= 3; i++) agent.Send("ping", i);
                for (int i = 0; i < 5; i++) all.Tick(all.Ticks / 20.0);
            }
            Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
            Equal(123, agent["digits"].Number);
        }

        public static void APopulationRunsTheSameOnAnyNumberOfThreads()
        {
            foreach (bool isGenerated in new[] { false, true }) Equal(Crowd(1, isGenerated), Crowd(3, isGenerated));
        }

        public static void ALifeRunsTheSameOnAnyNumberOfThreads()
        {
            Func<int, string> play = threads =>
            {
                var log = new StringBuilder();
                var life = new Life(Export(), new OpenField(0.05), 0, GameTrees.Use(new Bindings<Being>()))
                {
                    OnEvent = it => log.Append(it.Kind).Append(it.Entity).Append(' ').Append(it.Other)
                };
                life.UseThreads(TaskScheduler.Default, threads);
                for (int i = 0; i < 600; i++)
                    life.Births.Spawn(i % 20 == 0 ? "hero" : "guard", new Point(i % 25, i / 25.0));
                Play(life, life.Tick, 20);
                Has("Death", log.ToString());
                return log + Encoding.UTF8.GetString(life.Save());
            };
            Equal(play(1), play(2));
        }

        public static void SearchingWalkingAndThinkingLessOftenAllocateNothing()
        {
            var arena = new Arena();
            Population all = Strict();
            Program brain = Export().LoadTree("guard", GameTrees.Use(new Bindings<string>().World(arena.World())));
            arena.Fighters[3] = new Fighter { At = new Point(100, 0) };
            arena.Fighters[4] = new Fighter { At = new Point(50, 0), IsPlayer = true };
            arena.Fighters[5] = new Fighter { At = new Point(7, 0), IsPlayer = true };
            all.ThinkEvery(all.Add(3, "searches", brain), 3);
            Agent chasing = all.Add(Arena.GuardId, "chases", brain);
            Play(all, 10);
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 10; i < 500; i++)
            {
                if (i % 2 == 0) arena.Fighters[Arena.HeroId].At.x += 0.001;
                all.Tick(i / 20.0);
            }
            Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
            Has("chase", Running(chasing));
        }

        /// <summary>Agents that roll, send, fail, and add and remove others.</summary>
        private static string Crowd(int threads, bool isGenerated)
        {
            var log = new List<string>();
            var all = new Population(7) { OnFault = fault => log.Add(fault.Split(',')[0]) };
            Program brain = null;
            Bindings<double[]> bindings = new Bindings<double[]>().Task("work", slots: 1, tick: call =>
            {
                if (call.Random(0) < 0.01) throw new FormatException();
                if (call.Random(1) < 0.01) all.ThinkEvery(all.Find(call.Id), 3);
                if (call.Random(2) < 0.01 && all.Find(call.Id + 5000) == null)
                    all.Add(call.Id + 5000, new double[1], brain);
                call.SetSlot(0, call.Self[0] += call.Random(3) + call.Id);
                return Status.Running;
            });
            brain = Export().LoadTree("worker", isGenerated ? GameTrees.Use(bindings) : bindings);
            Program sender = Export().LoadTree("sender", bindings), listener = Export().LoadTree("listener", bindings);
            all.UseThreads(TaskScheduler.Default, threads);
            all.Add(4000, new double[1], listener);
            for (int id = 0; id < 2000; id++)
            {
                Agent agent = all.Add(id, new double[1], id % 100 == 0 ? sender : brain);
                if (agent.Program == sender) agent["friend"] = 4000;
            }
            Play(all, 20);
            Equal(true, log.Count > 100 && all.Agents.Count > 2100 && all.Agents.Any(agent => agent.Interval == 3));
            return string.Join(" ", log) + Encoding.UTF8.GetString(all.Save());
        }
    }
}
