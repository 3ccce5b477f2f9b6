using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>An action whose change is made later. Its arguments are all read when its node runs.</summary>
    internal sealed class DeferredAction
    {
        public readonly string[] Names;

        /// <summary>
        /// Who is the creature that it affects: Self, unless the node names another. Self can then be null, in the tree
        /// of a projectile whose shooter has gone.
        /// </summary>
        public Being Self, Who;

        /// <summary>Whose keys the node has. The tree of a projectile or an effect has an agent of its own.</summary>
        public Agent Agent;

        /// <summary>It is valid only while the action is planned.</summary>
        public Run Run;
        /// <summary>The key that its output names; null for none.</summary>
        public Slot Into;

        private readonly Value[] arguments;

        /// <summary>Its node's actions that are not in use.</summary>
        private readonly Stack<DeferredAction> spare;
        private Action<DeferredAction> change;
        private Action changeAndRelease;

        private DeferredAction(string[] names, Stack<DeferredAction> spare)
        {
            Names = names;
            arguments = new Value[names.Length];
            this.spare = spare;
        }

        public Value this[string name] => arguments[Array.IndexOf(Names, name)];

        /// <summary>A spare action or a new one, with the arguments as they are now.</summary>
        public static DeferredAction Take(Stack<DeferredAction> spare, string[] names, Code[] codes, Run run)
        {
            DeferredAction action;

            // Trees may tick on several threads.
            lock (spare) action = spare.Count > 0 ? spare.Pop() : new DeferredAction(names, spare);
            action.Self = run.Agent.Owner as Being;
            action.Agent = run.Agent;
            action.Run = run;
            for (int i = 0; i < codes.Length; i++) action.arguments[i] = codes[i](run);
            return action;
        }

        /// <summary>An order to make a change, after which this action is used again. It allocates only once.</summary>
        public Action Making(Action<DeferredAction> make)
        {
            change = make;
            return changeAndRelease ?? (changeAndRelease = ChangeAndRelease);
        }

        public void Release()
        {
            Self = Who = null;
            Agent = null;
            lock (spare) spare.Push(this);
        }

        public Value Or(string name, Value otherwise)
        {
            int index = Array.IndexOf(Names, name);
            return index < 0 ? otherwise : arguments[index];
        }

        private void ChangeAndRelease()
        {
            change(this);
            Release();
        }
    }
}
