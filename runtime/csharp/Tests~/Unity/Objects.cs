using System.Collections.Generic;
using System.Linq;

// Stand-ins for the parts of Unity that the components use, so that those can be compiled and run without Unity.
namespace UnityEngine
{
    /// <summary>As in Unity, one that has been destroyed equals null.</summary>
    public class Object
    {
        internal bool IsDestroyed;

        public virtual string name { get; set; } = "";

        public static bool operator ==(Object a, Object b) => ReferenceEquals(Alive(a), Alive(b));

        public static bool operator !=(Object a, Object b) => !(a == b);

        public static GameObject Instantiate(
            GameObject original, Vector3 position, Quaternion rotation, Transform parent)
        {
            var copy = new GameObject(original.name);
            copy.transform.position = position;
            copy.transform.rotation = rotation;
            copy.transform.parent = parent;
            foreach (Component part in original.Parts) copy.Attach((Component)part.MemberwiseClone());
            return copy;
        }

        public static void Destroy(GameObject doomed)
        {
            doomed.Parts.OfType<Behaviour>().ToList().ForEach(part => part.enabled = false);
            doomed.Parts.ForEach(part => part.IsDestroyed = true);
            doomed.IsDestroyed = true;
        }

        public static T FindAnyObjectByType<T>() where T : Object => Scene.All<T>().FirstOrDefault();

        public override bool Equals(object obj) => ReferenceEquals(this, obj);

        public override int GetHashCode() => System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(this);

        private static Object Alive(Object it) => (object)it == null || it.IsDestroyed ? null : it;
    }

    public sealed class GameObject : Object
    {
        public readonly Transform transform;

        internal readonly List<Component> Parts = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = new Transform { gameObject = this };
            Scene.Objects.Add(this);
        }

        public bool activeInHierarchy => !IsDestroyed;

        public T AddComponent<T>() where T : Component, new() => Attach(new T());

        public bool TryGetComponent<T>(out T component) where T : class =>
            (component = Parts.OfType<T>().FirstOrDefault()) != null;

        /// <summary>Not in Unity: adds a component whose fields have been set, as loading a scene does.</summary>
        public T Attach<T>(T part) where T : Component
        {
            part.gameObject = this;
            Parts.Add(part);
            Scene.Send(part, "Awake");
            Scene.Send(part, "OnEnable");
            return part;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }

        public Transform transform => gameObject.transform;

        public override string name => gameObject.name;
    }

    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (value == isEnabled) return;
                isEnabled = value;
                Scene.Send(this, value ? "OnEnable" : "OnDisable");
            }
        }

        public bool isActiveAndEnabled => enabled && !IsDestroyed;
    }

    public class MonoBehaviour : Behaviour { }

    /// <summary>Every parent is at the origin, so local and world coordinates are the same.</summary>
    public sealed class Transform
    {
        public Transform parent;
        public Vector3 position;
        public Quaternion rotation = Quaternion.identity;

        public GameObject gameObject { get; internal set; }

        public Vector3 localPosition { get => position; set => position = value; }

        public Quaternion localRotation { get => rotation; set => rotation = value; }

        public Vector3 forward => rotation.Forward;

        public Vector3 lossyScale => new Vector3(1, 1, 1);

        public bool IsChildOf(Transform other) => this == other || (parent != null && parent.IsChildOf(other));
    }

    public sealed class Animator : Behaviour
    {
        private readonly HashSet<string> flags = new HashSet<string>();

        public bool GetBool(string flag) => flags.Contains(flag);

        public void SetBool(string flag, bool value)
        {
            if (value) flags.Add(flag);
            else flags.Remove(flag);
        }
    }

    public sealed class TextAsset : Object
    {
        public string text;

        public byte[] bytes => System.Text.Encoding.UTF8.GetBytes(text);
    }

    /// <summary>Not in Unity: plays the part of its main loop.</summary>
    public static class Scene
    {
        internal static readonly List<GameObject> Objects = new List<GameObject>();

        public static T[] All<T>() =>
            Objects.Where(each => each != null).SelectMany(each => each.Parts).OfType<T>().ToArray();

        /// <summary>Runs frames of Time.deltaTime.</summary>
        public static void Play(int frames)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                foreach (Behaviour part in All<Behaviour>().Where(each => each.enabled)) Send(part, "Update");
            }
        }

        /// <summary>Calls a method such as Update or OnValidate, if the component has it.</summary>
        public static void Send(Component part, string method) => part.GetType()
            .GetMethod(method, System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.NonPublic)
            ?.Invoke(part, null);
    }
}
