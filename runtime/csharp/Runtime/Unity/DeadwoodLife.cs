using System;
using System.Linq;
using UnityEngine;

namespace Deadwood
{
    /// <summary>
    /// Runs a bundle's creatures at its tick rate, each as a copy of the prefab that has its name: on open ground below
    /// its transform, or on the NavMesh. Extend it to give a game's own bindings, space or world.
    /// </summary>
    public class DeadwoodLife : MonoBehaviour
    {
        [Tooltip("The bundle.json that deadwood export wrote.")]
        public TextAsset bundle;

        [Tooltip("One for each creature, named after it.")]
        public GameObject[] prefabs = Array.Empty<GameObject>();

        public string[] spawnRules = Array.Empty<string>();
        public int seed;

        [Tooltip("Each prefab's NavMeshAgent does the walking. Otherwise creatures walk in straight lines.")]
        public bool useNavMesh;

        [Tooltip("On the NavMesh, the layers whose colliders block sight, noises and projectiles.")]
        public LayerMask sightBlockers = Physics.DefaultRaycastLayers;

        private readonly SceneEntities entities = new SceneEntities();
        private FixedStep step;
        private Action<long> removeCreature;

        /// <summary>Hits, sounds, effects, drops and all else that a game may want to show.</summary>
        public event Action<LifeEvent> Happened;

        public Life Life { get; private set; }

        /// <summary>The time between two ticks, at the bundle's rate. It is known once Awake has begun.</summary>
        protected double TickSeconds { get; private set; }

        private bool IsFlat => Life.Game == null;

        /// <summary>
        /// The object that shows a creature. On open ground it is null if the creature has no prefab.
        /// </summary>
        public GameObject ViewOf(Being being) => Life.Find(being.Id) == being ? entities.Find(being.Id)?.Object : null;

        /// <summary>The creature that an object shows; null if there is none.</summary>
        public Being BeingOf(GameObject view) => view == null ? null : Life.Find(entities.IdOf(view));

        /// <summary>
        /// On the NavMesh, makes a creature of one of the game's own objects, which this component never destroys. A
        /// player has no brain.
        /// </summary>
        public Being Adopt(long id, GameObject body, string creature, bool hasBrain = true)
        {
            if (IsFlat) throw new InvalidOperationException("To adopt an object, turn on Use Nav Mesh.");
            EntityIds.Check(id);
            Life.Births.KindOf(creature);
            entities.Add(id, body);
            try { return Life.Births.Adopt(id, creature, "", null, hasBrain); }
            finally
            {
                if (Life.Find(id) == null) entities.Remove(id);
            }
        }

        /// <summary>
        /// Loads what Life.Save wrote, and makes the creatures' objects again. Adopt the game's own objects first,
        /// under their saved ids: they are moved to their saved places.
        /// </summary>
        public void Load(byte[] save)
        {
            Life.Load(save);
            foreach (SceneEntity old in entities.All.ToArray())
            {
                if (old.IsSpawned || Life.Find(old.Id) == null) Forget(old.Id);
            }
            foreach (Being being in Life.Beings)
            {
                if (entities.Find(being.Id) == null) Make(being.Id, being.Creature, being.OwnPosition, IsFlat);
                if (IsFlat) continue;
                entities.Place(being.Id, being.OwnPosition);
                entities.Face(being.Id, entities.Position(being.Id) + being.StartFacing);
            }
        }

        protected virtual ISpace CreateSpace() => new AnimatedField(this);

        /// <summary>The world on the NavMesh. Replace any of its parts, or give it the game's Health.</summary>
        protected virtual GameWorld CreateWorld()
        {
            GameWorld world = entities.WorldWith(sightBlockers);
            world.Bodies = new PrefabBodies(this);
            return world;
        }

        protected virtual Bindings<Being> CreateBindings() => new Bindings<Being>();

        protected virtual void Awake()
        {
            Bundle read = UnityBundles.Read(bundle, this);
            TickSeconds = 1.0 / read.tickRate;
            Life = useNavMesh
                ? new Life(read, CreateWorld(), seed, CreateBindings())
                : new Life(read, CreateSpace(), seed, CreateBindings());
            Life.OnEvent = HandleEvent;
            Life.Spawners.Use(Array.ConvertAll(spawnRules, rule => new Spawner(rule)));
            if (useNavMesh) removeCreature = RemoveCreature;
            step = new FixedStep(read.tickRate, Life, Life.Tick);
        }

        protected virtual void Update()
        {
            // Awake has thrown, and the log says why.
            if (step == null) return;
            entities.RemoveDestroyed(removeCreature);
            if (!IsFlat) entities.MeasureMotion(Time.deltaTime);
            step.Advance(Time.deltaTime);

            // A NavMeshAgent moves its object in every frame by itself.
            if (!IsFlat) return;
            foreach (SceneEntity entity in entities.All)
            {
                Being being = Life.Find(entity.Id);
                if (being == null || entity.Object == null) continue;
                entity.Transform.localPosition = being.PositionAt(step.Alpha).ToVector3();
                entity.Transform.localRotation = Quaternion.LookRotation(being.Facing.ToVector3());
            }
        }

        /// <summary>On the NavMesh, a creature whose object the game has destroyed has no place.</summary>
        private void RemoveCreature(long id)
        {
            if (Life.Find(id) != null) Life.Deaths.Remove(Life.Find(id));
        }

        /// <summary>Makes a creature's object, and returns its id. Given Value.None, it picks one.</summary>
        private long Make(long id, string creature, Point at, bool isOnlyAView)
        {
            GameObject prefab = Array.Find(prefabs, each => each != null && each.name == creature);
            if (prefab == null && isOnlyAView) return id;

            // A NavMeshAgent looks for the NavMesh where it is made.
            GameObject body = prefab == null
                ? new GameObject(creature)
                : Instantiate(prefab, at.ToVector3(), Quaternion.identity, transform);
            if (prefab == null) body.transform.position = at.ToVector3();
            if (isOnlyAView) body.transform.localPosition = at.ToVector3();
            SceneEntity entity = entities.Add(id, body);
            entity.IsSpawned = true;
            return entity.Id;
        }

        private void Forget(long id)
        {
            SceneEntity entity = entities.Find(id);
            entities.Remove(id);
            if (entity != null && entity.IsSpawned) Destroy(entity.Object);
        }

        private void Animate(long id, string flag, bool isOn)
        {
            SceneEntity entity = entities.Find(id);
            if (entity != null && entity.Object.TryGetComponent(out Animator animator)) animator.SetBool(flag, isOn);
        }

        private void HandleEvent(LifeEvent happened)
        {
            if (happened.Kind == EventKind.Spawn && IsFlat)
            {
                // The game may have loaded the Life itself, which leaves the old objects behind.
                Forget(happened.Entity);
                Make(happened.Entity, happened.Creature, happened.At, true);
            }
            GameObject view = entities.Find(happened.Entity)?.Object;
            if (happened.Kind == EventKind.Fault) Debug.LogError(happened.Message, view);
            if (happened.Kind == EventKind.Limit) Debug.LogWarning($"Limit: {happened.Limit}", this);
            if (happened.Kind == EventKind.Log) Debug.Log(happened.Message, view);
            Happened?.Invoke(happened);
            if (happened.Kind == EventKind.Remove) Forget(happened.Entity);
        }

        /// <summary>An open field in which a creature's animation flags are the bools of its Animator.</summary>
        private sealed class AnimatedField : OpenField
        {
            private readonly DeadwoodLife owner;

            public AnimatedField(DeadwoodLife owner) : base(owner.TickSeconds) => this.owner = owner;

            public override void SetAnimation(Being being, string flag, bool isOn) =>
                owner.Animate(being.Id, flag, isOn);
        }

        /// <summary>Makes each creature's object from its prefab.</summary>
        private sealed class PrefabBodies : GameBodies
        {
            private readonly DeadwoodLife owner;

            public PrefabBodies(DeadwoodLife owner) => this.owner = owner;

            public override long Create(string creature, Point at) => owner.Make(Value.None, creature, at, false);

            /// <summary>
            /// The object goes with the Remove event that follows, so that its listeners can still use it.
            /// </summary>
            public override void Destroy(long id) { }

            public override void SetAnimation(long id, string flag, bool isOn) => owner.Animate(id, flag, isOn);
        }
    }
}
