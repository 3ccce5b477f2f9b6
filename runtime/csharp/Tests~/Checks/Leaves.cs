using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Deadwood.Generated;
using Deadwood.Samples;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>Tasks that wait, state objects, the game's types and named cells.</summary>
    internal static class Leaves
    {
        public static void AnAsyncLeafRunsUntilItsTaskIsDone()
        {
            var game = new Planner();
            Play(game.All, 3);
            Equal("all plan", Running(game.Agent));
            game.Plans[0].SetResult(new Trail("ee"));
            Play(game.All, 1);
            Equal("all follow", Running(game.Agent));
            Equal("ee", game.Agent["way"].As<Trail>().Steps);
            Equal(1, game.Plans.Count);
        }

        public static void AnAsyncLeafFailsWithItsTaskAndCancelsItWhenHalted()
        {
            var game = new Planner();
            var faults = new List<string>();
            game.All.OnFault = faults.Add;
            Play(game.All, 1);
            game.Plans[0].SetCanceled();
            Play(game.All, 2);
            Lines("", faults);
            game.Plans[1].SetException(new FormatException("no way"));
            Play(game.All, 2);
            Has("node `plan` (plan): System.FormatException: no way", faults[0]);
            Equal(false, game.Tokens[2].IsCancellationRequested);
            game.All.Remove(game.Agent);
            Equal(true, game.Tokens[2].IsCancellationRequested);
        }

        public static void AnAsyncLeafStartsAgainAfterALoadButNotAfterAReload()
        {
            var game = new Planner();
            Play(game.All, 1);
            game.All.Reload(game.Agent.Program, game.Load());
            Play(game.All, 1);
            Equal(1, game.Plans.Count);
            game.All.Load(game.All.Save(), id => "a", game.Load());
            Equal(true, game.Tokens[0].IsCancellationRequested);
            Play(game.All, 1);
            Equal(2, game.Plans.Count);
        }

        public static void AGamesTypeIsCheckedAndNeedsACodecToBeSaved()
        {
            var game = new Planner();
            Throws<ArgumentException>("`way` is trail, which 7 is not", () => game.Agent["way"] = Value.Of(7));
            Equal(null, game.Agent["way"].As<Trail>());
            game.Agent["way"] = Value.Of(new Trail("bad"));
            byte[] save = game.All.Save();
            Throws<System.IO.InvalidDataException>(
                "at /agents/0/brain: The decoder of `trail` threw",
                () => game.All.Load(save, id => "a", game.Agent.Program));

            Bindings<string> noCodec =
                new Bindings<string>().Task("plan", call => Status.Running).Task("follow", call => Status.Running);
            Population all = Strict();
            all.Add(0, "a", Export().LoadTree("courier", noCodec))["way"] = Value.Of(new Trail("e"));
            Throws<ArgumentException>("The type `trail` has no codec", () => all.Save());
        }

        public static void AStateObjectLastsAsLongAsItsTask()
        {
            foreach (bool isGenerated in new[] { false, true })
            {
                var seen = new List<string>();
                Bindings<string> bindings = new Bindings<string>().Task("work", call =>
                {
                    seen.Add($"{call.State<string>() ?? "none"} {call.Dt * 100:F0}");
                    call.SetState(call.State<string>() + "x");
                    return call.State<string>() == "xx" ? Status.Success : Status.Running;
                });
                Population all = Strict();
                Program brain = Export().LoadTree("worker", isGenerated ? GameTrees.Use(bindings) : bindings);
                Equal(isGenerated, all.Add(0, "a", brain).Program.IsGenerated);
                foreach (double seconds in new[] { 0, 0.1, 0.4 }) all.Tick(seconds);
                Lines("none 5, x 10, none 30", seen);
            }
        }

        public static void CellsAreSavedByNameOrByPosition()
        {
            Func<Program> load = () => Export().LoadTree("keeper", new Bindings<string>().Node("keep", site =>
            {
                int unnamed = site.Cell(), whole = site.Cell("whole"), part = site.NumberCell("part");
                return new LambdaNode(site, (run, entering) =>
                {
                    run.Agent.Cells[unnamed] += 0.1;
                    run.Agent.Cells[whole] += 2;
                    run.Agent.Cells[part] += 0.25;
                    return Status.Running;
                });
            }));
            Population all = Strict();
            Agent agent = all.Add(0, "a", load());
            Play(all, 2);
            Has("\"whole\":\"4\"", agent.Snapshot().ToJson());
            all.Load(all.Save(), id => "a", load());
            Equal(0.2, all.Find(0).Cells[0]);
            Equal(0.5, all.Find(0).Cells[2]);
            all.Find(0).Cells[1] = 0.5;
            Throws<InvalidOperationException>("Reserve it with NumberCell", () => all.Save());
        }

        /// <summary>One courier, whose plans the check completes.</summary>
        private sealed class Planner
        {
            public readonly List<TaskCompletionSource<Trail>> Plans = new List<TaskCompletionSource<Trail>>();
            public readonly List<CancellationToken> Tokens = new List<CancellationToken>();
            public readonly Population All = Strict();
            public readonly Agent Agent;

            public Planner() => Agent = All.Add(0, "a", Load());

            public Program Load() => Export().LoadTree("courier", GameTrees.Use(new Bindings<string>()
                .Type<Trail>("trail", trail => trail.Steps,
                    text => text == "bad" ? throw new FormatException() : new Trail(text))
                .AsyncTask("plan", Plan, (call, trail) =>
                {
                    call.Set("into", Value.Of(trail));
                    return true;
                })
                .Task("follow", call => Status.Running)));

            private Task<Trail> Plan(Call<string> call, CancellationToken cancelled)
            {
                Tokens.Add(cancelled);
                Plans.Add(new TaskCompletionSource<Trail>());
                return Plans[Plans.Count - 1].Task;
            }
        }
    }
}
