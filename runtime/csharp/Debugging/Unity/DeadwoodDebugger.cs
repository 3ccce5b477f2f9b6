using System;
using UnityEngine;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Links the scene's creatures or trees to the editor, or records them. Put it beside a <see cref="DeadwoodLife"/>,
    /// or anywhere else for the <see cref="DeadwoodWorld"/>. Only Unity's editor and development builds have it.
    /// </summary>
    [DisallowMultipleComponent]
    public sealed class DeadwoodDebugger : MonoBehaviour
    {
        [Tooltip("The sources.json that deadwood export wrote beside the bundle.")]
        public TextAsset sources;

        [Tooltip("What Deadwood's editor shows. If it is empty, the environment variable DEADWOOD_EDITOR is used.")]
        public string address = "";

        [Tooltip("A .dwrec file to record to. If it is empty, none is written.")]
        public string recordTo = "";

        [Tooltip("How many seconds to keep in memory, for Session.Write.")]
        public float keepLast;

        /// <summary>Null before its first frame, and while it is disabled.</summary>
        public DebugSession Session { get; private set; }

        /// <summary>
        /// It starts here and not in OnEnable, so that the Life is there and its own fields have been set.
        /// </summary>
        private void Update()
        {
            if (Session != null) return;
            try { Begin(); }
            catch (Exception unusable)
            {
                Debug.LogError($"`{name}` cannot debug: {unusable.Message}", this);
                enabled = false;
            }
        }

        private void OnDisable()
        {
            Session?.Dispose();
            Session = null;
        }

        private void Begin()
        {
            if (sources == null) throw new InvalidOperationException("Give it the exported sources.json.");
            if (gameObject.TryGetComponent(out DeadwoodLife creatures))
                Session = DebugSession.Of(creatures.Life, () => sources.bytes);
            else
            {
                DeadwoodWorld world = DeadwoodWorld.OfScene();
                Session = DebugSession.Of(world.Population, () => sources.bytes).Labels(id => NameOf(world.Find(id)));
            }
            Session.OnWarning = message => Debug.LogWarning(message, this);
            Session.Named(Application.productName);
            bool hasAddress = !string.IsNullOrEmpty(address);
            Session.Link(hasAddress ? address : Environment.GetEnvironmentVariable("DEADWOOD_EDITOR"));
            if (!string.IsNullOrEmpty(recordTo)) Session.Record(recordTo);
            if (keepLast > 0) Session.KeepLast(keepLast);
        }

        private static string NameOf(GameObject body) => body == null ? "" : body.name;
    }
}
