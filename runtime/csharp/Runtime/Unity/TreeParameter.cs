using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Deadwood.Internal
{
    /// <summary>One of a tree's parameters, as the inspector of a DeadwoodTree shows it.</summary>
    [Serializable]
    public abstract class TreeParameter
    {
        [Tooltip("The key's name in the tree.")]
        public string name;

        /// <summary>One that has not been changed is not written, and follows an edit of its default.</summary>
        internal abstract bool IsChanged { get; }

        /// <summary>
        /// A parameter for each that a tree has now. Those that have been changed are kept, if they fit.
        /// </summary>
        internal static TreeParameter[] Of(Bundle bundle, string tree, TreeParameter[] earlier)
        {
            ProgramData program = bundle.Tree(tree);
            return Array.ConvertAll(Array.Find(bundle.trees, each => each.name == tree).parameters, key =>
            {
                Slot slot = program.Keys[key];
                TreeParameter fresh = slot.Type.Item == null ? OneOf(slot.Type.Kind) : ListOf(slot.Type.Item.Kind);
                fresh.name = key;
                fresh.Show(program.Start.Read(slot));
                return Array.Find(earlier, it => it?.name == key && it.GetType() == fresh.GetType() && it.IsChanged)
                    ?? fresh;
            });
        }

        /// <summary>Takes a key's default.</summary>
        internal abstract void Show(Value start);

        internal abstract Value ValueIn(DeadwoodWorld world);

        internal static T Shown<T>(Value value)
        {
            if (typeof(UnityEngine.Object).IsAssignableFrom(typeof(T))) return default(T);
            return (T)(value.IsPoint ? value.Point.ToVector3() : value.Boxed);
        }

        internal static Value ValueOf<T>(T shown, DeadwoodWorld world)
        {
            object plain = shown;
            if (typeof(T) == typeof(GameObject)) return world.IdOf((GameObject)plain);
            if (typeof(T) == typeof(UnityEngine.Object))
                return (UnityEngine.Object)plain == null ? Value.None : Value.Of(plain);
            if (plain is Vector3 at) return at.ToPoint();
            if (plain is bool flag) return flag;
            return plain is double number ? number : (Value)(string)plain;
        }

        /// <summary>Vector3's own test fails for nowhere, and an empty object field is not always null.</summary>
        internal static bool AreSame(object a, object b)
        {
            if (a is Vector3 at) return Value.Identical(at.ToPoint(), ((Vector3)b).ToPoint());
            if (a is UnityEngine.Object || b is UnityEngine.Object)
                return (UnityEngine.Object)a == (UnityEngine.Object)b;
            return Equals(a, b);
        }

        private static TreeParameter OneOf(TypeKind kind)
        {
            switch (kind)
            {
                case TypeKind.Bool: return new BoolParameter();
                case TypeKind.Number: return new NumberParameter();
                case TypeKind.Point: return new PointParameter();
                case TypeKind.Entity: return new EntityParameter();
                case TypeKind.Declared: return new ObjectParameter();
                default: return new TextParameter();
            }
        }

        private static TreeParameter ListOf(TypeKind kind)
        {
            switch (kind)
            {
                case TypeKind.Bool: return new BoolListParameter();
                case TypeKind.Number: return new NumberListParameter();
                case TypeKind.Point: return new PointListParameter();
                case TypeKind.Entity: return new EntityListParameter();
                case TypeKind.Declared: return new ObjectListParameter();
                default: return new TextListParameter();
            }
        }
    }

    /// <summary>A parameter that has one value.</summary>
    [Serializable]
    public abstract class OneParameter<T> : TreeParameter
    {
        public T value;
        [HideInInspector] public T initial;

        internal override bool IsChanged => !AreSame(value, initial);

        internal override void Show(Value start) => value = initial = Shown<T>(start);

        internal override Value ValueIn(DeadwoodWorld world) => ValueOf(value, world);
    }

    /// <summary>A parameter that is a list.</summary>
    [Serializable]
    public abstract class ListParameter<T> : TreeParameter
    {
        public List<T> values = new List<T>();
        [HideInInspector] public List<T> initial = new List<T>();

        internal override bool IsChanged =>
            values.Count != initial.Count || values.Where((item, i) => !AreSame(item, initial[i])).Any();

        internal override void Show(Value start)
        {
            initial = start.List.Select(Shown<T>).ToList();
            values = new List<T>(initial);
        }

        internal override Value ValueIn(DeadwoodWorld world) => values.Select(item => ValueOf(item, world)).ToArray();
    }

    // Unity 2021 serializes no reference to a generic class. Scenes hold these names, so they must not change.
    [Serializable] public sealed class BoolParameter : OneParameter<bool> { }
    [Serializable] public sealed class NumberParameter : OneParameter<double> { }
    [Serializable] public sealed class TextParameter : OneParameter<string> { }
    [Serializable] public sealed class PointParameter : OneParameter<Vector3> { }
    [Serializable] public sealed class EntityParameter : OneParameter<GameObject> { }
    [Serializable] public sealed class ObjectParameter : OneParameter<UnityEngine.Object> { }
    [Serializable] public sealed class BoolListParameter : ListParameter<bool> { }
    [Serializable] public sealed class NumberListParameter : ListParameter<double> { }
    [Serializable] public sealed class TextListParameter : ListParameter<string> { }
    [Serializable] public sealed class PointListParameter : ListParameter<Vector3> { }
    [Serializable] public sealed class EntityListParameter : ListParameter<GameObject> { }
    [Serializable] public sealed class ObjectListParameter : ListParameter<UnityEngine.Object> { }
}
