using System;

namespace Deadwood.Debugging
{
    /// <summary>Writes an event as the line of JSON that <c>deadwood run --events</c> prints.</summary>
    internal static class EventLines
    {
        public static string Of(LifeEvent it)
        {
            string start = FormattableString.Invariant(
                $"{{\"tick\":{it.Tick},\"event\":\"{it.Kind.ToString().ToLowerInvariant()}\",")
                + $"\"entity\":{JsonWriter.Write(EntityIds.ToJson(it.Entity))},"
                + $"\"creature\":{JsonWriter.Write(it.Creature)}";
            JsonObject facts = FactsOf(it);
            facts["file"] = it.Node?.File;
            facts["node"] = it.Node?.Path;
            if (it.At.IsSomewhere)
            {
                facts["x"] = Plain(it.At.x);
                facts["y"] = Plain(it.At.y);
                if (it.At.z != 0) facts["z"] = it.At.z;
            }
            return facts.Names.Count == 0 ? start + "}" : start + "," + JsonWriter.Write(facts).Remove(0, 1);
        }

        private static JsonObject FactsOf(LifeEvent it)
        {
            object target = UnlessNone(it.Target), amount = Plain(it.Amount);
            switch (it.Kind)
            {
                case EventKind.Spawn:
                case EventKind.Remove: return new JsonObject();
                case EventKind.Hit:
                case EventKind.Hurt:
                    return new JsonObject
                    {
                        ["damage"] = amount,
                        ["cause"] = it.What,
                        ["health"] = Plain(it.Health),
                        ["target"] = target
                    };
                case EventKind.Death: return new JsonObject { ["cause"] = it.What, ["killer"] = UnlessNone(it.Killer) };
                case EventKind.Notice:
                case EventKind.Lose: return new JsonObject { ["cause"] = it.What, ["target"] = target };
                case EventKind.Convert:
                case EventKind.Shoot:
                case EventKind.Impact:
                case EventKind.State: return new JsonObject { ["what"] = it.What, ["target"] = target };
                case EventKind.Apply:
                case EventKind.Expire:
                    object source = UnlessNone(it.StatusEffect.Source);
                    return new JsonObject { ["what"] = it.What, ["amount"] = amount, ["source"] = source };
                case EventKind.Send:
                    object receiver = EntityIds.ToJson(it.Target);
                    return new JsonObject { ["what"] = it.What, ["target"] = receiver, ["value"] = it.Detail };
                case EventKind.Log: return new JsonObject { ["message"] = it.What };
                case EventKind.Fault: return new JsonObject { ["message"] = WithoutStack(it.What) };
                case EventKind.Limit:
                    return new JsonObject
                    {
                        ["what"] = it.What,
                        ["amount"] = amount,
                        ["of"] = it.Detail,
                        ["message"] = $"`{it.Detail}` has reached the limit {it.What}."
                    };
                default: return new JsonObject { ["what"] = it.What, ["amount"] = amount };
            }
        }

        /// <summary>The game's own log has the stack.</summary>
        private static string WithoutStack(string fault) => fault.Split('\n')[0].TrimEnd('\r');

        private static object UnlessNone(long id) => id == Value.None ? null : EntityIds.ToJson(id);

        /// <summary>Unlike a save, an event does not tell -0 from 0.</summary>
        private static double Plain(double number) => number == 0 ? 0 : number;
    }
}
