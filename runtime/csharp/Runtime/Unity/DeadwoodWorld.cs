using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;
using UnityEngine;

namespace Deadwood
{
    /// <summary>
    /// Ticks the scene's <see cref="DeadwoodTree"/>s at their bundle's rate, in a world of transforms, colliders and
    /// NavMeshAgents. Extend it to give a game's own bindings, or its health.
    /// </summary>
    [DisallowMultipleComponent]
    public class DeadwoodWorld : MonoBehaviour
    {
        public int seed;

        [Tooltip("The layers whose colliders block sight.")]
        public LayerMask sightBlockers = Physics.DefaultRaycastLayers;

        private static DeadwoodWorld found;

        private readonly SceneEntities entities = new SceneEntities();
        private readonly Dictionary<string, Program> programs = new Dictionary<string, Program>();
        private readonly HashSet<DeadwoodTree> members = new HashSet<DeadwoodTree>();

        /// <summary>
        /// Those that have been enabled, and start with the next frame, once their fields have been set.
        /// </summary>
        private readonly Queue<DeadwoodTree> newcomers = new Queue<DeadwoodTree>();
        private Population population;

        /* These are null until the first tree starts. */
        private TextAsset asset;
        private Bundle bundle;
        private Bindings bindings;
        private FixedStep step;
        private bool isReloaded;

        /// <summary>For scheduling the agents. Leave adding and removing them to the components.</summary>
        public Population Population => population ?? (population = new Population(seed)
        {
            FindEntity = Find,
            KnowsOthers = id => true,
            Report = (agent, message) => Debug.LogError(message, (GameObject)agent.Owner),
            OnLog = (agent, message) => Debug.Log(message, (GameObject)agent.Owner)
        });

        /// <summary>The id by which trees know an object, which gets one if it has none. Null is Value.None.</summary>
        public long IdOf(GameObject thing)
        {
            if (thing == null) return Value.None;
            if (entities.IdOf(thing) != Value.None) return entities.IdOf(thing);
            bool hasOwn = thing.TryGetComponent(out DeadwoodTree own);
            SceneEntity entity = entities.Add(hasOwn ? own.id : Value.None, thing);
            entity.Tags = Array.Empty<string>();
            return entity.Id;
        }

        /// <summary>The object that has an id; null if there is none.</summary>
        public GameObject Find(long id) => entities.Find(id)?.Object;

        /// <summary>The state of every tree. Where the objects are is the game's to save.</summary>
        public byte[] Save()
        {
            Welcome();
            return Population.Save();
        }

        /// <summary>
        /// Gives each tree the state that was saved under its id. One that is not in the save starts afresh.
        /// </summary>
        public void Load(byte[] save)
        {
            Welcome();
            Dictionary<long, DeadwoodTree> thinking =
                members.Where(each => each.Running != null).ToDictionary(each => each.Running.Id);
            Population.Load(
                SaveFile.Unnamed, save, id => thinking.ContainsKey(id) ? Find(id) : null,
                tree => bundle?.FindTree(tree) == null ? null : ProgramOf(tree));
            foreach (KeyValuePair<long, DeadwoodTree> each in thinking)
            {
                each.Value.Running = Population.Find(each.Key);
                if (each.Value.Running == null) newcomers.Enqueue(each.Value);
            }
        }

        /// <summary>
        /// Moves the running trees to the text of a newer bundle.json. If one cannot be loaded, nothing has changed.
        /// </summary>
        public void Reload(string json)
        {
            Welcome();
            if (bundle == null)
                throw new InvalidOperationException("No tree is running, so there is nothing to reload.");
            Bundle edited = UnityBundles.Parse(json);
            Dictionary<string, Program> loaded =
                programs.Keys.ToDictionary(tree => tree, tree => edited.LoadTree(tree, bindings, true));
            foreach (KeyValuePair<string, Program> each in loaded)
            {
                Population.Reload(programs[each.Key], each.Value);
                programs[each.Key] = each.Value;
            }
            Use(edited);
            isReloaded = true;
        }

        /// <summary>The scene's world, which is made if there is none.</summary>
        internal static DeadwoodWorld OfScene()
        {
            if (found == null) found = FindAnyObjectByType<DeadwoodWorld>();
            if (found == null) found = new GameObject("Deadwood").AddComponent<DeadwoodWorld>();
            return found;
        }

        internal void Enter(DeadwoodTree member)
        {
            members.Add(member);
            newcomers.Enqueue(member);
        }

        internal void Leave(DeadwoodTree member)
        {
            members.Remove(member);
            Agent agent = member.Running;
            member.Running = null;
            if (agent != null) Population.Remove(agent);
            SceneEntity entity = entities.Find(entities.IdOf(member.gameObject));
            if (entity != null) entity.Tags = Array.Empty<string>();
        }

        /// <summary>Lets searches find an object, and starts its tree.</summary>
        internal void Begin(DeadwoodTree member)
        {
            long id = IdOf(member.gameObject);
            entities.Find(id).Tags = member.tags;
            if (!member.HasTree) return;
            if (bundle == null)
            {
                bindings = CreateBindings().World(CreateWorld());
                Use(UnityBundles.Read(member.bundle, member));
                asset = member.bundle;
            }
            if (member.bundle != asset)
                throw new ArgumentException($"`{member.name}` must have the bundle of the scene's other trees.");
            Agent agent = member.Running = Population.Add(id, member.gameObject, ProgramOf(member.tree));
            foreach (TreeParameter parameter in member.parameters.Where(each => each != null && each.IsChanged))
                agent[parameter.name] = parameter.ValueIn(this);
        }

        /// <summary>The game's own nodes, properties and functions. The world is added to them.</summary>
        protected virtual Bindings<GameObject> CreateBindings() => new Bindings<GameObject>();

        /// <summary>It has no Health, which attack and damage need. Set that, or replace any other part.</summary>
        protected virtual GameWorld CreateWorld() => entities.WorldWith(sightBlockers);

        protected virtual void Update()
        {
            Welcome();
            entities.RemoveDestroyed(null);
            entities.MeasureMotion(Time.deltaTime);
            step?.Advance(Time.deltaTime);
        }

        private void Use(Bundle newer)
        {
            if (newer.tickRate != bundle?.tickRate) step = new FixedStep(newer.tickRate, Population, Population.Tick);
            bundle = newer;
        }

        private Program ProgramOf(string tree) => programs.TryGetValue(tree, out Program known)
            ? known
            : programs[tree] = bundle.LoadTree(tree, bindings, isReloaded);

        /// <summary>One that cannot start says why in the log, and is disabled. The others run.</summary>
        private void Welcome()
        {
            while (newcomers.Count > 0)
            {
                DeadwoodTree member = newcomers.Dequeue();
                if (!members.Contains(member) || member.Running != null) continue;
                try { Begin(member); }
                catch (Exception unusable) when (unusable is ArgumentException || unusable is InvalidOperationException)
                {
                    Debug.LogError($"`{member.name}` cannot run: {unusable.Message}", member);
                    member.enabled = false;
                }
            }
        }
    }
}
