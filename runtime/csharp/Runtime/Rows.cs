using System;

// The tables of a bundle, with the field names of its JSON. An int that points into a table is -1 for none.
// They are public only so that JsonUtility fills them. Games should not use them, and any release may change them.
namespace Deadwood.Internal
{
    [Serializable]
    public sealed class NamedIndex
    {
        public string name;
        public int index;

        internal static int Find(NamedIndex[] all, string name) =>
            Array.Find(all, each => each.name == name)?.index ?? -1;
    }

    [Serializable]
    public sealed class EventRow
    {
        public string name, type;
        public int blank;
    }

    [Serializable]
    public sealed class FunctionRow
    {
        public string name;
        public string[] parameters;
    }

    [Serializable]
    public sealed class TreeRow
    {
        public string name;
        public ProgramRow program;
    }

    [Serializable]
    public sealed class ExpressionRow
    {
        public string op, type, text;
        public int[] operands;
        public int key, node, draw, blank;
    }

    [Serializable]
    public sealed class ProgramRow
    {
        public int root;
        public KeyRow[] keys;
        public NodeRow[] nodes;
    }

    [Serializable]
    public sealed class KeyRow
    {
        public string name, type;
        public int start;
    }

    [Serializable]
    public sealed class NodeRow
    {
        public string type, gameKind, path, file, stateName;
        public bool takesOver;
        public int[] children;
        public int when, @while, onEnter, onExit;
        public NamedIndex[] args, outputs;
        public TransitionRow[] transitions;
    }

    [Serializable]
    public sealed class TransitionRow
    {
        public int to, when, after;
        public string on;
    }

    [Serializable]
    public sealed class InstantTreeRow
    {
        public string name;
        public int root;
        public NamedIndex[] keys;
    }

    [Serializable]
    public sealed class CreatureRow
    {
        public string name, id;
        public string[] kinds, tags;
        public SoundRow[] sounds;
        public double usualWidth, killCredit;
        public VariableRow[] variables;
        public AttributeRow[] attributes;
        public NamedIndex[] body;
        public CreatureModifierRow[] modifiers;
        public InstantTreeRow[] reactions, onSpawn;
        public SavedRow[] saved;
        public DeathRow death;
        public ProgramRow program;
    }

    [Serializable]
    public sealed class SoundRow
    {
        public string name, asset;
    }

    [Serializable]
    public sealed class VariableRow
    {
        public string name;
        public int key, start;
    }

    [Serializable]
    public sealed class AttributeRow
    {
        public int start, min, max;
    }

    [Serializable]
    public sealed class CreatureModifierRow
    {
        public string name, attribute, operation;
        public int amount, @while;
    }

    [Serializable]
    public sealed class SavedRow
    {
        public string name, storage;
        public int key, when;
        public string[] alsoRead;
    }

    [Serializable]
    public sealed class DeathRow
    {
        public bool enable, canFadeOut, canPlayAnim, animAsDuration, excludeFromHashGrid, canFallDown;
        public bool disableCollisionWithAgent, disableCollisionWithObstacles, forceGroundAlignment;
        public bool instantRemovalOnSuicide, disableDeathSpawnOnSuicide;
        public double despawnDelay, fadeOutDelay, animLength, lifeSpan, disableCollisionWithAgentDelay;
        public DeathSpawnRow[] spawns;
    }

    [Serializable]
    public sealed class DeathSpawnRow
    {
        public string kind, what;
        public int index;
        public Point offset;
        public double delay, amount, lifeSpan;
        public bool attached, despawnWithParent;
    }

    [Serializable]
    public sealed class LootRow
    {
        public string name;
        public PoolRow[] pools;
        public int experience;
        public int[] slotChances;
        public ProgramRow program;
    }

    [Serializable]
    public sealed class PoolRow
    {
        public bool killedByPlayer;
        public string killer;
        public double minLooting;
        public int when, chance, rolls;
        public EntryRow[] entries;
    }

    [Serializable]
    public sealed class EntryRow
    {
        public string item;
        public double weight;
        public int when, min, max;
    }

    /// <summary>Its times are microseconds.</summary>
    [Serializable]
    public sealed class SpawnRow
    {
        public string name;
        public ChoiceRow[] choices;
        public double[] area;
        public Point[] points;
        public double spread, minPlayerDistance, maxPlayerDistance, delay, interval, repeatAfter;
        public int when, groupSize, cap;
        public WaveRow[] waves;
        public ProgramRow program;
    }

    [Serializable]
    public sealed class ChoiceRow
    {
        public string creature;
        public double weight;
    }

    [Serializable]
    public sealed class WaveRow
    {
        public double at, over;
        public int count;
        public string creature;
    }
}
