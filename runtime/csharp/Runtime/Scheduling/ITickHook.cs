using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Deadwood.Debugging")]

namespace Deadwood
{
    /// <summary>
    /// Lets a debug session work between the ticks of a Population or a Life. It is called on the thread that ticks.
    /// </summary>
    internal interface ITickHook
    {
        /// <summary>Returns whether the tick that the game asks for may run. It may change that tick's time.</summary>
        bool BeforeTick(ref double seconds);

        void AfterTick();

        /// <summary>A Population tells only of faults and log lines.</summary>
        void Happened(LifeEvent happened);

        /// <summary>
        /// The game is about to reload a Population's program. It returns the live edit of that, or null.
        /// </summary>
        Program BeforeReload(Program old);
    }
}
