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
        public readonly Code SightRange, SightAngle, LoseRange, DarkRange, NearRange;
        public readonly Code HearingRange, AlertRange, NoticeTime, ForgetTime, Footsteps;

        /// <summary>The microseconds between its looks.</summary>
        public readonly double Interval;

        public CompiledSenses(CreatureSensesRow row, Linker linker)
        {
            Row = row;
            Func<int, bool> isUsed = range =>
                !linker.Bundle.Ops[range].IsConstant || linker.Bundle.Ops[range].Constant.Number != 0;
            Perceives = isUsed(row.sightRange) || isUsed(row.hearingRange);
            HasFootsteps = isUsed(row.footsteps);
            SightRange = linker.Expression(row.sightRange);
            SightAngle = linker.Expression(row.sightAngle);
            LoseRange = linker.Expression(row.loseRange) ?? SightRange;
            DarkRange = linker.Expression(row.darkRange) ?? SightRange;
            NearRange = linker.Expression(row.nearRange);
            HearingRange = linker.Expression(row.hearingRange);
            AlertRange = linker.Expression(row.alertRange);
            NoticeTime = linker.Expression(row.noticeTime);
            ForgetTime = linker.Expression(row.forgetTime);
            Footsteps = linker.Expression(row.footsteps);
            Interval = Numbers.Micros(row.interval);
        }
    }
}
