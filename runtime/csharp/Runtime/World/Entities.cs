using System;

namespace Deadwood
{
    /// <summary>The entities that trees know, by id. Any id may be asked about, none included.</summary>
    internal abstract class Entities
    {
        /// <summary>Reports, to whatever is being linked, if nothing keeps health.</summary>
        public virtual void RequireHealth() { }

        /// <summary>The id of the entity whose tree is running; none for a spawn rule.</summary>
        public abstract long Self(Run run);

        public abstract bool Exists(long id);

        public abstract bool IsAlive(long id);

        /// <summary>Whether a search for this tag, which may be empty, may find it.</summary>
        public abstract bool IsFindable(long id, string tag);

        /// <summary>As Position, but it writes in place, since Mono is slow to copy a struct.</summary>
        public abstract void Locate(long id, out Point at);

        public Point Position(long id)
        {
            Locate(id, out Point at);
            return at;
        }

        public double Distance(long id, long other)
        {
            Locate(id, out Point from);
            Locate(other, out Point to);
            return Numbers.Length(to.x - from.x, to.y - from.y, to.z - from.z);
        }

        public abstract Point Facing(long id);

        /// <summary>In metres a second; no motion if it is not there.</summary>
        public abstract Point Velocity(long id);

        public abstract double Width(long id);

        /// <summary>What status effects multiply the speed of the entity whose tree is running by.</summary>
        public virtual double SpeedFactor(Run run) => 1;

        public abstract double Health(long id);

        /// <summary>Has a change made once all trees have ticked.</summary>
        public abstract void Order(Run run, CompiledNode node, Action change);

        /// <summary>The change that damages an entity. The attacker may be none.</summary>
        public abstract Action Damaging(long victim, long attacker, double amount, string cause);

        /// <summary>The change that heals an entity.</summary>
        public abstract Action Healing(long id, double amount);
    }

    /// <summary>The entities of a game that has no Life. All that is known of them is what the game says.</summary>
    internal sealed class GameEntities : Entities
    {
        private readonly GameWorld game;

        public GameEntities(GameWorld game) => this.game = game;

        public override void RequireHealth() => GameWorld.Require(game.Health, nameof(game.Health));

        public override long Self(Run run) => run.Current.Id;

        public override bool Exists(long id) => Position(id).IsSomewhere;

        public override bool IsAlive(long id) => Exists(id) && (game.Health == null || game.Health.Health(id) > 0);

        public override bool IsFindable(long id, string tag) => Exists(id);

        public override void Locate(long id, out Point at) =>
            at = id < 0 ? Point.Nowhere : game.Positions.Position(id);

        public override Point Facing(long id) => Exists(id) ? game.Positions.Facing(id) : Point.Nowhere;

        public override Point Velocity(long id) => Exists(id) ? game.Positions.Velocity(id) : new Point(0, 0);

        public override double Width(long id) => Exists(id) ? game.Positions.Width(id) : 0;

        public override double Health(long id) => Exists(id) ? game.Health.Health(id) : 0;

        public override void Order(Run run, CompiledNode node, Action change) =>
            run.Queue.Order(run.Current, node, change);

        public override Action Damaging(long victim, long attacker, double amount, string cause) => () =>
        {
            if (amount > 0 && IsAlive(victim))
                game.Health.Damage(victim, Exists(attacker) ? attacker : Value.None, amount, cause);
        };

        public override Action Healing(long id, double amount) => () =>
        {
            if (amount > 0 && IsAlive(id)) game.Health.Heal(id, amount);
        };
    }
}
