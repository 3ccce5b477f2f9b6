using System;
using Deadwood.Internal;
using UnityEngine;

namespace Deadwood
{
    /// <summary>
    /// Runs a tree for its GameObject, while it is enabled. With no tree, it only lets other trees find the object, as
    /// for the player. The scene's <see cref="DeadwoodWorld"/> ticks it, and one is made if there is none.
    /// </summary>
    [DisallowMultipleComponent]
    public sealed class DeadwoodTree : MonoBehaviour
    {
        [Tooltip("The bundle.json that deadwood export wrote.")]
        public TextAsset bundle;

        [Tooltip("The tree's name. Leave it empty for an object that trees should only find.")]
        [Delayed]
        public string tree = "";

        [Tooltip("What searches such as findNearest know it by.")]
        public string[] tags = Array.Empty<string>();

        [Tooltip("With -1, an id is picked. A saved game needs one that lasts, and that no other object has.")]
        public long id = Value.None;

        [Tooltip("The keys that the tree marks as parameters. One that you leave as it is keeps the tree's default.")]
        [SerializeReference]
        public TreeParameter[] parameters = Array.Empty<TreeParameter>();

        /// <summary>Null until it has started, and while it has no tree.</summary>
        internal Agent Running;

        private DeadwoodWorld world;

        public DeadwoodWorld World => world != null ? world : world = DeadwoodWorld.OfScene();

        /// <summary>
        /// Its blackboard and events. It is another object after a load, or after it has been disabled.
        /// </summary>
        public Agent Agent
        {
            get
            {
                if (!HasTree || !isActiveAndEnabled)
                    throw new InvalidOperationException($"`{name}` runs no tree, or is not enabled.");
                if (Running == null) World.Begin(this);
                return Running;
            }
        }

        internal bool HasTree => !string.IsNullOrEmpty(tree);

        /// <summary>Writes a key of type point.</summary>
        public void Set(string key, Vector3 at) => Agent[key] = at.ToPoint();

        /// <summary>Writes a key of type entity. Null is none.</summary>
        public void Set(string key, GameObject entity) => Agent[key] = World.IdOf(entity);

        /// <summary>Reads a key of type point.</summary>
        public Vector3 GetVector3(string key) => Agent[key].Point.ToVector3();

        /// <summary>
        /// Reads a key of type entity. It is null for none, and for an object that has been destroyed.
        /// </summary>
        public GameObject GetGameObject(string key) => World.Find(Agent[key].Entity);

        private void OnEnable() => World.Enter(this);

        private void OnDisable()
        {
            if (world != null) world.Leave(this);
        }

        /// <summary>The editor calls this when a field changes. If the tree cannot be read, no value is lost.</summary>
        private void OnValidate()
        {
            if (bundle == null || !HasTree) return;
            try { parameters = TreeParameter.Of(UnityBundles.Read(bundle, this), tree, parameters); }
            catch (ArgumentException unusable) { Debug.LogWarning(unusable.Message, this); }
        }
    }
}
