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
            return run =>
            {
                object entity = FindEntity(run, Expressions.Id(property.A, null, run));
                return entity == null ? use.Blank : Read((TOwner)entity, property, use.Values);
            };
        }

        private static object FindEntity(Run run, long id)
        {
            if (id == run.Current.Id) return run.Current.Owner;
            return id == Value.None ? null : run.Host.FindEntity(id);
        }
    }
}
