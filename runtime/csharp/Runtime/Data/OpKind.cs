namespace Deadwood
{
    /// <summary>
    /// The operations of a program. Java's OpKind, whose names a bundle uses, says what each does and takes.
    /// </summary>
    internal enum OpKind
    {
        // Values.
        Constant, Slot, Flag, Local, Parameter, Self, Now, TickNumber, Dt, Roll, AsOf,
        Not, And, Or, Choose, Equal, Less, AtMost, More, AtLeast,
        Add, Subtract, Multiply, Divide, Remainder, Negate, Abs, Floor, Ceil, Sqrt, Min, Max, Length, Micros,
        Checked, OrElse, Point, Apply, List, Item, Size, Contains, Append, Text, Join, Function, Property,
        IsRunning, RunningChild, CodeCanStart, Watched, Noting, Message, Shown, WhyNot,

        // Nodes.
        This, Child,

        // Statuses.
        Status, StatusLocal, Tick, TickInstant, TickRound, TickLastingRound, TickInTurn, Preempting, CodeTick,
        Visiting,

        // Statements.
        CodeStart, CodeHalt, Block, If, While, Switch, Set, Halt, HaltPreempted, MarkRunning,
        Send, Log, StateEntered, Guarded, Returned, Note
    }
}
