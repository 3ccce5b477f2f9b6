using System;

namespace Deadwood
{
    /// <summary>A game's code for a property. One of the three functions is set.</summary>
    internal sealed class Getter<TOwner>
    {
        public Func<TOwner, double> Number;
        public Func<TOwner, bool> Bool;
        public Func<TOwner, Value> Any;

        public Value Read(TOwner entity, Op property)
        {
            if (Number != null) return property.Returned(Number(entity));
            return property.Returned(Bool != null ? Bool(entity) : Any(entity));
        }

        public Code CodeFor(Use use)
        {
            Op property = use.Op;
            return run =>
            {
                object entity = FindEntity(run, (int)Expressions.Number(property.A, null, run));
                return entity == null ? use.Blank : Read((TOwner)entity, property);
            };
        }

        private static object FindEntity(Run run, int id)
        {
            if (id == run.Current.Id) return run.Current.Owner;
            return id == Value.None ? null : run.Host.FindEntity(id);
        }
    }
}
