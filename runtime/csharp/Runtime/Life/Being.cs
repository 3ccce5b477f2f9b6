using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>A value in a creature's body. True is 1, and false is 0.</summary>
    public enum Measure
    {
        Width,
        Height,
        EyeHeight,
        RidingOffset,
        Flying,
        FlightHeight,
        AlignToGround,
        Anchored,
        OpensDoors,
        DeathClip
    }

    /// <summary>Where a creature is between spawn and removal. Destroying lasts until the end of the tick.</summary>
    public enum Phase { Alive, Dying, Destroying, Gone }

    /// <summary>
    /// One creature in a <see cref="Life"/>. The game sets its position; make all other changes through that Life.
    /// Times are microseconds.
    /// </summary>
    public sealed class Being
    {
        /// <summary>
        /// Its variables as other creatures see them, so that none sees a brain in the middle of its tick.
        /// </summary>
        internal readonly Value[] Published;
        internal readonly List<Action> Orders = new List<Action>();
        internal readonly List<Modifier> Modifiers = new List<Modifier>();
        internal double[] Values;
        internal Gear[] Equipped = new Gear[Gear.Slots.Length];
        internal Fire Fire;
        internal int LastAttacker = Value.None;
        internal double AttackedAt;

        /// <summary>
        /// The tick whose random numbers its attributes use, the spawner whose cap it counts against, and how many
        /// deaths in a row have spawned it.
        /// </summary>
        internal int BirthTick, Spawner, Generation;
        internal bool WasHurt, IsSuicide, DeathStarted;

        /// <summary>
        /// How many reactions it has run since it last thought, so that each gets its own random numbers.
        /// </summary>
        internal int Reactions;

        internal Being(int id, CompiledCreature compiled)
        {
            Compiled = compiled;
            Agent = new Agent(id, this, compiled.Program);
            Values = compiled.Stats.Blank();
            Published = new Value[compiled.VariablesByIndex.Length];
        }

        public int Id => Agent.Id;

        internal CompiledCreature Compiled { get; }

        public string Creature => Compiled.Row.name;

        /// <summary>What the game calls this kind of creature: the id in its file.</summary>
        public string GameId => Compiled.Row.id;

        public Agent Agent { get; }

        public Point Position { get; set; }

        public Point Facing { get; private set; } = new Point(0, 1);

        public string Label { get; set; } = "";

        /// <summary>When it was spawned.</summary>
        public double Born { get; internal set; }

        public double Health { get; internal set; } = double.PositiveInfinity;

        public Phase Phase { get; internal set; }

        public int Mount { get; internal set; } = Value.None;

        public int Rider { get; internal set; } = Value.None;

        /// <summary>By <see cref="Gear.SlotNamed"/>; null where there is nothing.</summary>
        public IReadOnlyList<Gear> Equipment => Equipped;

        /// <summary>The id of the creature that killed it, or Value.None.</summary>
        public int Killer { get; internal set; } = Value.None;

        /// <summary>
        /// The direction of the fatal hit as a unit vector, or zero if there was no attacker; null until it dies.
        /// </summary>
        public Point? HitDirection { get; internal set; }

        public double TimeDead { get; internal set; }

        public bool IsAlive => Phase == Phase.Alive;

        public bool IsPresent => Phase == Phase.Alive || Phase == Phase.Dying;

        public bool IsBurning => Fire != null;

        /// <summary>Whether searches can find it.</summary>
        public bool IsIndexed => IsPresent && !(IsInDeathFlow && Death.excludeFromHashGrid);

        public bool CollidesWithCreatures => IsIndexed && Mount == Value.None
            && !(IsInDeathFlow && Death.disableCollisionWithAgent
                 && TimeDead >= Numbers.Micros(Death.disableCollisionWithAgentDelay));

        public bool CollidesWithObstacles => !(IsInDeathFlow && Death.disableCollisionWithObstacles);

        /// <summary>Whether it keeps to its flight height. A flyer that does not is falling, or has fallen.</summary>
        public bool IsAloft => this[Measure.Flying] != 0 && !(IsInDeathFlow && Death.canFallDown);

        public bool TiltsWithGround =>
            this[Measure.AlignToGround] != 0 || (IsInDeathFlow && Death.forceGroundAlignment);

        /// <summary>How much of its death animation has played, from 0 to 1.</summary>
        public double DeathProgress
        {
            get
            {
                if (!DeathStarted || !Death.canPlayAnim) return 0;
                double length = ClipOr(Death.animLength);
                return length == 0 ? 1 : Math.Min(1, TimeDead / length);
            }
        }

        /// <summary>From 1, solid, to 0.</summary>
        public double Opacity
        {
            get
            {
                double faded = Death.canFadeOut ? TimeDead - Numbers.Micros(Death.fadeOutDelay) : 0;
                return faded <= 0 ? 1 : 1 - faded / (faded + Math.Max(0, DeathLength - TimeDead));
            }
        }

        internal DeathRow Death => Compiled.Death;

        internal bool IsInDeathFlow => HitDirection.HasValue && Death.enable;

        internal double DeathLength => IsSuicide && Death.instantRemovalOnSuicide ? 0 : ClipOr(Death.despawnDelay);

        public double this[Measure measure] => Values[Compiled.Stats.Attributes.Length + (int)measure];

        public bool HasTag(string tag) => Array.IndexOf(Compiled.Row.tags, tag) >= 0;

        public Value Variable(string name) => Agent.Memory.Read(Bundle.Named(Compiled.Variables, name, "variable"));

        /// <summary>An attribute, with its modifiers; 0 if no creature has one of that name.</summary>
        public double Attribute(string name)
        {
            int index = Array.IndexOf(Compiled.Stats.Attributes, name);
            return index < 0 ? 0 : Values[index];
        }

        /// <summary>Turns it to face along an offset, unless that is zero.</summary>
        public void Turn(Point offset)
        {
            if (offset.Length > 0 && Numbers.IsFinite(offset.Length)) Facing = offset / offset.Length;
        }

        internal void Publish()
        {
            Slot[] keys = Compiled.VariablesByIndex;
            for (int i = 0; i < keys.Length; i++)
            {
                if (keys[i] != null) Published[i] = Agent.Memory.Read(keys[i]);
            }
        }

        private double ClipOr(double seconds) =>
            Numbers.Micros(Death.canPlayAnim && Death.animAsDuration ? this[Measure.DeathClip] : seconds);
    }
}
