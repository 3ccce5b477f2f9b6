using System;
using System.Linq;

// Stand-ins for the parts of Unity that the components use, so that those can be compiled and run without Unity.
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3 up => new Vector3(0, 1, 0);

        public float magnitude => (float)Math.Sqrt(Dot(this, this));

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;

        public static Vector3 operator *(Vector3 a, float by) => new Vector3(a.x * by, a.y * by, a.z * by);

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
    }

    public struct Quaternion
    {
        internal Vector3 Forward;

        public static Quaternion identity => LookRotation(new Vector3(0, 0, 1));

        public static Quaternion LookRotation(Vector3 forward) =>
            new Quaternion { Forward = forward * (1 / forward.magnitude) };
    }

    public struct LayerMask
    {
        private int bits;

        public static implicit operator int(LayerMask mask) => mask.bits;

        public static implicit operator LayerMask(int bits) => new LayerMask { bits = bits };
    }

    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    public struct RaycastHit
    {
        public Transform transform;
        public float distance;
    }

    public sealed class SphereCollider : Component
    {
        public float radius = 0.5f;
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        /// <summary>Every collider is in the first layer. It stops when the buffer is full.</summary>
        public static int RaycastNonAlloc(
            Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            Vector3 unit = direction * (1 / direction.magnitude);
            int count = 0;
            foreach (SphereCollider ball in Scene.All<SphereCollider>().Where(each => (layerMask & 1) != 0))
            {
                Vector3 offset = ball.transform.position - origin;
                float along = Vector3.Dot(offset, unit), aside = (offset - unit * along).magnitude;
                float distance = along - (float)Math.Sqrt(ball.radius * ball.radius - aside * aside);

                // As in Unity, a ray does not hit a collider that it starts in.
                if (distance >= 0 && distance <= maxDistance && count < results.Length)
                    results[count++] = new RaycastHit { transform = ball.transform, distance = distance };
            }
            return count;
        }
    }

    public static class Application
    {
        public static string productName => "Stand-in";
    }

    public static class Time
    {
        public static float deltaTime { get; set; } = 1f / 60;
    }

    /// <summary>It prints the first line of each message, with its context.</summary>
    public static class Debug
    {
        public static void Log(object message, Object context) => Print("log", message, context);

        public static void LogWarning(object message, Object context) => Print("warning", message, context);

        public static void LogError(object message, Object context) => Print("error", message, context);

        private static void Print(string level, object message, Object context) =>
            Console.WriteLine($"{level} at {context?.name}: {message.ToString().Split('\n')[0]}");
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string json) =>
            (T)new System.Runtime.Serialization.Json.DataContractJsonSerializer(typeof(T)).ReadObject(
                new System.IO.MemoryStream(System.Text.Encoding.UTF8.GetBytes(json)));
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) => Tooltip = tooltip;

        public string Tooltip { get; }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class DelayedAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class HideInInspectorAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeReferenceAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DisallowMultipleComponentAttribute : Attribute { }
}
