using System;

namespace Deadwood
{
    /// <summary>A game's code for a property. One of the three functions is set.</summary>
    internal sealed class Getter<TOwner>
    {
        public Func<TOwner, double> Number;
        public Func<TOwner, bool> Bool;
        public Func<TOwner, Value> Any;

        public Value Read(TOwner entity, Op property, GameValues values)
        {
            if (Number != null) return property.Returned(Number(entity), values);
            return property.Returned(Bool != null ? Bool(entity) : Any(entity), values);
        }

        public Code CodeFor(Use use)
        {
            Op property = use.Op;
            bool isNumber = property.Type.Kind == TypeKind.Number || property.Type.Kind == TypeKind.Entity;
            if ((Number != null && !isNumber) || (Bool != null && property.Type.Kind != TypeKind.Bool))
            {
                throw new UnboundException(
                    $", which is declared as {property.Type.Name} but bound as {(Bool != null ? "bool" : "number")}");
            }
            if (Bool != null) use.Word = run => Subject(property, run) is object it && Bool((TOwner)it) ? 1 : 0;
            if (Number != null && property.Type.Kind == TypeKind.Number)
                use.Word = run => Subject(property, run) is object it ? Number((TOwner)it) : 0;
            return run =>
            {
                object entity = Subject(property, run);
                return entity == null ? use.Blank : Read((TOwner)entity, property, use.Values);
            };
        }

        /// <summary>The game's object whose property is read; null if it is gone.</summary>
        private static object Subject(Op property, Run run)
        {
            if (property.A.Kind == OpKind.Self) return run.Current.Owner;
            long id = Expressions.Id(property.A, run.CallingNode, run);
            if (id == run.Current.Id) return run.Current.Owner;
            return id == Value.None ? null : run.Host.FindEntity(id);
        }
    }
}
