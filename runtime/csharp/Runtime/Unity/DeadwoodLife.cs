using System;
using System.Collections.Generic;
using UnityEngine;

namespace Deadwood
{
    /// <summary>
    /// Runs a bundle's creatures below its transform, each as a copy of the prefab that has its name. Extend it to give
    /// a game's own space and bindings.
    /// </summary>
    public class DeadwoodLife : MonoBehaviour
    {
        /// <summary>
        /// The preview's rate. Random numbers depend on the tick's number, so another rate gives other results.
        /// </summary>
        protected const double TickSeconds = 1.0 / 20;

        [Tooltip("The bundle.json that deadwood export wrote.")]
        public TextAsset bundle;

        [Tooltip("One for each creature, named after it.")]
        public GameObject[] prefabs = Array.Empty<GameObject>();

        public string[] spawnRules = Array.Empty<string>();
        public int seed;

        private readonly Dictionary<Being, GameObject> views = new Dictionary<Being, GameObject>();
        private double unsimulatedSeconds;

        /// <summary>Hits, sounds, effects, drops and all else that a game may want to show.</summary>
        public event Action<LifeEvent> Happened;

        public Life Life { get; private set; }

        /// <summary>The object that shows a creature; null if it has no prefab.</summary>
        public GameObject ViewOf(Being being) => views.TryGetValue(being, out GameObject view) ? view : null;

        protected virtual ISpace CreateSpace() => new AnimatedField(this);

        protected virtual Bindings<Being> CreateBindings() => new Bindings<Being>();

        protected virtual void Awake()
        {
            Life = new Life(
                JsonUtility.FromJson<Bundle>(bundle.text), CreateSpace(), seed, CreateBindings())
            { OnEvent = HandleEvent };
            Life.Spawners.Use(Array.ConvertAll(spawnRules, rule => new Spawner(rule)));
        }

        protected virtual void Update()
        {
            unsimulatedSeconds += Time.deltaTime;
            for (; unsimulatedSeconds >= TickSeconds; unsimulatedSeconds -= TickSeconds)
                Life.Tick((Life.TickNumber + 1) * TickSeconds);
            foreach (KeyValuePair<Being, GameObject> view in views)
            {
                // The game may have destroyed it.
                if (view.Value == null) continue;
                view.Value.transform.localPosition = OnGround(view.Key.Position);
                view.Value.transform.localRotation = Quaternion.LookRotation(OnGround(view.Key.Facing));
            }
        }

        /// <summary>Deadwood's y points down the map, which is Unity's -z.</summary>
        private static Vector3 OnGround(Point point) => new Vector3((float)point.x, 0, (float)-point.y);

        private void HandleEvent(LifeEvent happened)
        {
            GameObject prefab = happened.Kind == EventKind.Spawn
                ? Array.Find(prefabs, each => each != null && each.name == happened.Being.Creature)
                : null;
            if (prefab != null) views[happened.Being] = Instantiate(prefab, transform);
            if (happened.Kind == EventKind.Fault || happened.Kind == EventKind.Limit)
                Debug.LogWarning($"{happened.Kind}: {happened.What}");
            Happened?.Invoke(happened);
            if (happened.Kind != EventKind.Remove) return;
            if (ViewOf(happened.Being) != null) Destroy(ViewOf(happened.Being));
            views.Remove(happened.Being);
        }

        /// <summary>An open field in which a creature's animation flags are the bools of its Animator.</summary>
        private sealed class AnimatedField : OpenField
        {
            private readonly DeadwoodLife owner;

            public AnimatedField(DeadwoodLife owner) : base(TickSeconds) => this.owner = owner;

            public override void SetAnimation(Being being, string flag, bool isOn)
            {
                GameObject view = owner.ViewOf(being);
                if (view != null && view.TryGetComponent(out Animator animator)) animator.SetBool(flag, isOn);
            }
        }
    }
}
