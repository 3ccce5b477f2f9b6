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
    /// One creature in a <see cref="Life"/>. The game sets its position; make all other changes through that Life. If
    /// the game keeps its position or its health, it reads them there. Times are microseconds.
    /// </summary>
    public sealed class Being : IEventReceiver
    {
        /// <summary>A tick so long ago that nothing shows it.</summary>
        internal const int Never = int.MinValue / 2;

        /// <summary>The most that a creature's file allows, in metres.</summary>
        internal const double GreatestWidth = 4, GreatestHeight = 8;

        internal readonly Life Life;
        internal CompiledCreature Compiled;
        internal readonly List<Action> Orders = new List<Action>();
        internal readonly List<Modifier> Modifiers = new List<Modifier>();

        /// <summary>
        /// Its variables as other creatures see them, so that none sees a brain in the middle of its tick.
        /// </summary>
        internal Memory Published;
        internal double[] Values;

        /// <summary>The latest values that were found to be right, and their inputs then. See StatsInputs.</summary>
        internal double[] NotedValues, NotedInputs;
        internal Gear[] Equipped = new Gear[Gear.Slots.Length];
        internal bool HasBrain = true;

        /// <summary>Null unless the game keeps its health. OwnHealth is then unused.</summary>
        internal GameHealth GameHealth;
        internal double OwnHealth = double.PositiveInfinity;

        /// <summary>The ticks of its last attack, and of its last loss of health.</summary>
        internal int StruckAt = Never, HurtAt = Never;
        internal long LastAttacker = Value.None;
        internal double AttackedAt;

        /// <summary>These are replaced, never changed, so a game may keep one.</summary>
        internal Contact[] Contacts = Array.Empty<Contact>();
        internal ActiveEffect[] Effects = Array.Empty<ActiveEffect>();
        internal Claim[] Claims = Array.Empty<Claim>();

        /// <summary>Empty if it has none.</summary>
        internal string Squad;

        /// <summary>Its position or, if the game keeps that, where it was spawned or loaded.</summary>
        internal Point OwnPosition;

        /// <summary>Its velocity, unless the game keeps its position.</summary>
        internal Point OwnVelocity;

        /// <summary>Where it was spawned or adopted.</summary>
        internal Point Birthplace = Point.Nowhere;

        /// <summary>Null while it lives.</summary>
        internal DeathProgress Dying;

        /// <summary>
        /// The tick whose random numbers its attributes use, and how many deaths in a row have spawned it.
        /// </summary>
        internal int BirthTick, Generation;
        internal SpawnCap Cap;

        /// <summary>
        /// How many reactions it has run since it last thought, so that each gets its own random numbers.
        /// </summary>
        internal int Reactions;

        /// <summary>Null unless the game keeps its position. The two points are then unused.</summary>
        private readonly GamePositions positions;
        private Point previous, facing = new Point(0, 1);

        /// <summary>Where its measures start among its values.</summary>
        private int firstMeasure;

        internal Being(Life life, long id, CompiledCreature compiled)
        {
            Life = life;
            positions = life.Game?.Positions;
            Agent = new Agent(id, this, compiled.Program) { Runner = life.Runner };
            Squad = compiled.Row.squad;
            Become(compiled);
        }

        public long Id => Agent.Id;

        public string Creature => Compiled.Row.name;

        /// <summary>What the game calls this kind of creature: the id in its file.</summary>
        public string GameId => Compiled.Row.id;

        public Agent Agent { get; }

        public Point Position
        {
            get => positions == null ? OwnPosition : positions.Position(Id);
            set
            {
                if (positions != null) positions.Place(Id, value);
                else if (Life.IsTicking) OwnPosition = value;
                else previous = OwnPosition = value;
                if (value.z != 0) Life.AnyHeight = true;
            }
        }

        /// <summary>A step of one metre along the ground.</summary>
        public Point Facing => positions == null ? facing : positions.Facing(Id);

        /// <summary>In metres a second. In a space, it is how far it moved within the latest tick.</summary>
        public Point Velocity => positions == null ? OwnVelocity : positions.Velocity(Id);

        public string Label { get; set; } = "";

        /// <summary>When it was spawned.</summary>
        public double Born { get; internal set; }

        public double Health
        {
            get => GameHealth == null ? OwnHealth : GameHealth.Health(Id);
            internal set
            {
                if (GameHealth == null) OwnHealth = value;
                else if (GameHealth.Health(Id) != value) GameHealth.SetHealth(Id, value);
            }
        }

        public Phase Phase { get; internal set; }

        public long Mount { get; internal set; } = Value.None;

        public long Rider { get; internal set; } = Value.None;

        /// <summary>By <see cref="Gear.SlotNamed"/>; null where there is nothing.</summary>
        public IReadOnlyList<Gear> Equipment => Equipped;

        /// <summary>The id of the creature that killed it, or Value.None.</summary>
        public long Killer => Dying?.Killer ?? Value.None;

        /// <summary>
        /// The direction of the fatal hit as a unit vector, or zero if there was no attacker; null until it dies.
        /// </summary>
        public Point? HitDirection => Dying?.HitDirection;

        public double TimeDead => Dying?.Time ?? 0;

        public bool IsAlive => Phase == Phase.Alive;

        public bool IsPresent => Phase == Phase.Alive || Phase == Phase.Dying;

        public bool IsBurning => Life.Fire.IsBurning(this);

        /// <summary>Whether searches can find it.</summary>
        public bool IsIndexed => IsPresent && !(IsInDeathFlow && Death.excludeFromHashGrid);

        public bool CollidesWithCreatures => IsIndexed && Mount == Value.None
            && !(IsInDeathFlow && Death.disableCollisionWithAgent && Dying.CollisionCountdown == 0);

        public bool CollidesWithObstacles => !(IsInDeathFlow && Death.disableCollisionWithObstacles);

        /// <summary>Whether it keeps to its flight height. A flyer that does not is falling, or has fallen.</summary>
        public bool IsAloft => this[Measure.Flying] != 0 && !(IsInDeathFlow && Death.canFallDown);

        public bool TiltsWithGround =>
            this[Measure.AlignToGround] != 0 || (IsInDeathFlow && Death.forceGroundAlignment);

        /// <summary>How much of its death animation has played, from 0 to 1.</summary>
        public double DeathProgress => IsInDeathFlow ? Dying.AnimationProgress(this) : 0;

        /// <summary>From 1, solid, to 0.</summary>
        public double Opacity => IsInDeathFlow ? Dying.Opacity : 1;

        internal DeathRow Death => Compiled.Death;

        internal Faction Faction => Compiled.Faction;

        internal bool IsInDeathFlow => Dying != null && Death.enable;

        internal double MaxHealth => Attribute("maxHealth");

        /// <summary>How it faced when it was spawned or loaded, even if the game keeps its position.</summary>
        internal Point StartFacing => facing;

        internal object SavedId => EntityIds.ToJson(Id);

        public double this[Measure measure] => Values[firstMeasure + (int)measure];

        public bool HasTag(string tag)
        {
            foreach (string own in Compiled.Row.tags)
            {
                if (own == tag) return true;
            }
            return false;
        }

        public Value Variable(string name) => Agent.Memory.Read(Bundle.Named(Compiled.Variables, name, "variable"));

        /// <summary>An attribute, with its modifiers; 0 if no creature has one of that name.</summary>
        public double Attribute(string name)
        {
            int index = Array.IndexOf(Compiled.Stats.Attributes, name);
            return index < 0 ? 0 : Values[index];
        }

        /// <summary>
        /// Where to draw it: this share of the way from where it was before the latest tick to where it is now. A
        /// position that the game keeps is not interpolated.
        /// </summary>
        public Point PositionAt(double alpha) =>
            positions == null ? previous + (OwnPosition - previous) * alpha : Position;

        /// <summary>Turns it to face along an offset, unless that has no length along the ground.</summary>
        public void Turn(Point offset)
        {
            double length = Numbers.Length(offset.x, offset.y, 0);
            if (length == 0 || !Numbers.IsFinite(length)) return;
            if (positions == null) Point.Make(offset.x / length, offset.y / length, 0, out facing);
            else positions.Face(Id, Position + offset.Flat / length);
        }

        void IEventReceiver.EventPosted(string name, Value? value)
        {
            InstantTree reaction = Compiled.OnEvent(name);
            if (reaction != null) Life.Reactions.PostEvent(this, reaction, value);
        }

        /// <summary>
        /// Sends it a built-in event, with a point or an entity. A game may have declared that with another type.
        /// </summary>
        internal void Post(string name, Value value)
        {
            Life.Content.Events.TryGetValue(name, out DataType carried);
            bool fits = carried?.Kind == (value.IsPoint ? TypeKind.Point : TypeKind.Entity);
            Agent.Post(name, fits ? value : (Value?)null);
        }

        /// <summary>Puts it in its first place, without telling the game.</summary>
        internal void StartAt(Point at, Point direction)
        {
            previous = OwnPosition = at;
            facing = direction;
        }

        /// <summary>Notes where it is, for PositionAt.</summary>
        internal void NotePosition() => previous = OwnPosition;

        /// <summary>Computes its velocity, once it has moved in a tick of this length.</summary>
        internal void NoteVelocity(double seconds) => Point.Make(
            (OwnPosition.x - previous.x) / seconds,
            (OwnPosition.y - previous.y) / seconds,
            (OwnPosition.z - previous.z) / seconds,
            out OwnVelocity);

        /// <summary>Makes it of a kind, or of a new version of its kind. Its values are yet to be computed.</summary>
        internal void Become(CompiledCreature compiled)
        {
            Compiled = compiled;
            Values = compiled.Stats.Blank();
            firstMeasure = compiled.Stats.Attributes.Length;
            Published = compiled.Published.Blank();
        }

        internal void Publish() => Compiled.Published.Copy(ref Agent.Memory, ref Published);
    }
}
