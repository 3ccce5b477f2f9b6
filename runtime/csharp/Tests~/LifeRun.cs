using System.Collections.Generic;
using System.Linq;
using System.Text;
using Deadwood.Debugging;
using static Deadwood.Tests.TraceLines;

namespace Deadwood.Tests
{
    /// <summary>Runs a case that is a project of creatures, as LifeRun.java does.</summary>
    internal sealed class LifeRun
    {
        private readonly Case read;
        private readonly Engine engine;
        private readonly TestField field = new TestField();

        /// <summary>Null if the case runs in the field.</summary>
        private readonly TestGame game;
        private Life life;
        private Bundle bundle;

        public LifeRun(Case read, Engine engine)
        {
            this.read = read;
            this.engine = engine;
            game = read.world == "game" ? new TestGame(field) : null;
        }

        public List<string> Trace()
        {
            Start(read.seed, false);
            life.Births.Cap = read.cap;
            life.Spawners.Use(read.rules.Select(rule => new Spawner(rule)));
            for (int i = 0; i < read.creatures.Length; i++) Enter(read.creatures[i], i);
            DebugSession session =
                read.record.Length == 0 ? null : DebugSession.Of(life, () => Case.Sources).Record(read.record);
            for (; field.Tick < read.ticks; field.Tick++)
            {
                ReplaceState();
                if (read.scheduled) Schedule();
                foreach (Being being in life.Beings) being.Agent.Watcher = engine.WatcherIn(field.Tick);
                life.Tick(field.Tick / 20.0);
                if (game != null) PlayGame();
                if (field.Tick % 10 != 9) continue;
                field.Lines.AddRange(life.Beings.Select(Describe));
                field.Lines.AddRange(life.Props.All.Select(it => Row(it.Id, it.Kind, it.What, it.Amount, it.At)));
                field.Lines.AddRange(
                    life.Attacks.Projectiles().Select(it => Row(it.Id, it.Kind, it.At, it.Direction, it.Pierced)));
                field.Lines.AddRange(life.Attacks.Strikes().Select(
                    it => Row(it.Attacker, it.Node, it.Origin, it.Direction, it.Victims)));
            }
            session?.Dispose();
            return field.Lines;
        }

        /// <summary>Makes a new Life. The edited project has no generated source.</summary>
        private void Start(int seed, bool isEdited)
        {
            bundle = isEdited ? read.edited[0] : read.bundle;
            Bindings<Being> bindings = TestField.GameBindings(() => life);
            if (!isEdited) engine.Prepare(bindings);
            life =
                game == null ? new Life(bundle, field, seed, bindings) : new Life(bundle, game.World(), seed, bindings);
            foreach (CompiledCreature kind in life.Content.Creatures.Values)
            {
                if (!isEdited && kind.Row.brain.Length > 0) engine.Loaded(kind.Program);
            }
            life.OnEvent = it => field.Lines.Add(Row(
                it.Tick, it.Kind, it.Entity, it.Other, it.Kind == EventKind.Fault ? "" : it.What, it.Amount, it.At));
            if (game != null)
                game.OnDamage = (victim, amount) => life.Combat.ReportDamage(life.Find(victim), null, amount, "echo");
        }

        private void Enter(Placed placed, int index)
        {
            var at = new Point(placed.at.x, placed.at.y, placed.at.z);
            if (game == null || index % 2 == 1) life.Births.Spawn(placed.creature, at, placed.rule);
            else life.Births.Adopt(game.Add(at), placed.creature, placed.rule, null, index > 0);
        }

        private void ReplaceState()
        {
            bool reloads = field.Tick == read.reloadAt;
            if (field.Tick == read.saveAt)
            {
                engine.Save = life.Save();
                LifeRestorer.Clear(life);
                Start(12345, reloads);
                life.Load(Encoding.UTF8.GetBytes(read.save));
            }
            else if (reloads) life.Reload(bundle = read.edited[0], TestField.GameBindings(() => life));
        }

        private void Schedule()
        {
            int tick = field.Tick;
            for (int i = 0; i < life.Beings.Count; i++)
            {
                if (tick % 30 == 5) life.Brains.ThinkEvery(life.Beings[i], 1 + (i + tick / 30) % 4);
                if (tick % 15 == 0 && (i + tick / 15) % 5 == 0) life.Brains.Pause(life.Beings[i]);
                else if (tick % 15 == 0) life.Brains.Resume(life.Beings[i]);
            }
        }

        private void PlayGame()
        {
            game.Move();
            Being trapped = life.Beings.FirstOrDefault(being => being.IsAlive && game.Health.Owns(being.Id));
            if (field.Tick % 17 == 3 && trapped != null) game.Health.Damage(trapped.Id, Value.None, 2, "trap");
            if (field.Tick % 13 != 7 || life.Props.All.Count == 0) return;
            Prop taken = life.Props.Take(life.Props.All[0].Id, 1);
            if (taken != null) field.Lines.Add("took " + Row(taken.Id, taken.Amount));
        }

        private string Describe(Being it) => Row(
            it.Id, it.Creature, it.Phase, it.Position, it.Facing, it.Health, it.Mount, it.IsBurning, it.Velocity,
            life.Squads.Of(it),
            life.Perception.ContactsOf(it).Select(
                each => Row(each.Id, each.At, each.Sense, each.Awareness, each.IsNoticed, each.IsVisible)),
            life.Effects.On(it).Select(each => Row(each.Effect, each.Stacks, each.Next, each.Source)),
            it.Claims.Select(each => Row(each.Token, each.Node)),
            it.Agent.RunningNodes().Select(node => node.Path),
            bundle.attributes.Select(it.Attribute),
            it.Compiled.Row.variables.Select(each => it.Variable(each.name)),
            it.Equipment.Select(gear => gear == null ? Row() : Row(gear.Item, gear.Wear, gear.DropChance, gear.Marks)),
            Row(it.Opacity, it.DeathProgress, it.IsIndexed, it.CollidesWithCreatures, it.CollidesWithObstacles,
                it.IsAloft, it.TiltsWithGround),
            (object)it.HitDirection ?? Row(),
            life.Condition.Save(it).Select(each => Row(each.Key, each.Value)));
    }
}
