using System;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>The senses of a kind of creature, with the code of the parts that may be computed.</summary>
    internal sealed class CompiledSenses
    {
        public readonly CreatureSensesRow Row;

        /// <summary>Whether it has sight or hearing. Without either it keeps no contacts.</summary>
        public readonly bool Perceives;
        public readonly bool HasFootsteps;
        public readonly TypedCode SightRange, SightAngle, LoseRange, DarkRange, NearRange;
        public readonly TypedCode HearingRange, AlertRange, NoticeTime, ForgetTime, Footsteps;

        /// <summary>The microseconds between its looks.</summary>
        public readonly double Interval;

        public CompiledSenses(CreatureSensesRow row, Linker linker)
        {
            Row = row;
            Func<int, bool> isUsed = range =>
                !linker.Bundle.Ops[range].IsConstant || linker.Bundle.Ops[range].Constant.Number != 0;
            Perceives = isUsed(row.sightRange) || isUsed(row.hearingRange);
            HasFootsteps = isUsed(row.footsteps);
            SightRange = linker.Typed(row.sightRange);
            SightAngle = linker.Typed(row.sightAngle);
            LoseRange = linker.Typed(row.loseRange) ?? SightRange;
            DarkRange = linker.Typed(row.darkRange) ?? SightRange;
            NearRange = linker.Typed(row.nearRange);
            HearingRange = linker.Typed(row.hearingRange);
            AlertRange = linker.Typed(row.alertRange);
            NoticeTime = linker.Typed(row.noticeTime);
            ForgetTime = linker.Typed(row.forgetTime);
            Footsteps = linker.Typed(row.footsteps);
            Interval = Numbers.Micros(row.interval);
        }
    }
}
