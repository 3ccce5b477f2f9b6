namespace Deadwood
{
    /// <summary>What trees can name of creatures' variables, attributes and bodies.</summary>
    internal sealed class StatsVerbs
    {
        private readonly Life life;

        public StatsVerbs(Life life) => this.life = life;

        public void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Verb(
                "setOn",
                it => LifeVocabulary.If(
                    it.Who.Compiled.Variables.ContainsKey(it["variable"].Text),
                    () => life.Condition.Set(it.Who, it["variable"].Text, it["value"])),
                it => new Message("{0} has no variable `{1}`", Reasons.Who(it.Who.Id), it["variable"].Text));
            vocabulary.Change("addModifier", AddModifier);
            vocabulary.Change("removeModifier", it => life.Condition.RemoveModifier(
                it.Who, it["name"].Text, it["attribute"].Text));
            vocabulary.WordProperty("height", (it, run) => it[Measure.Height]);
            vocabulary.WordProperty("eyeHeight", (it, run) => it[Measure.EyeHeight]);
            vocabulary.WordProperty("ridingOffset", (it, run) => it[Measure.RidingOffset]);
            vocabulary.Property("flying", it => it.IsAloft);

            // These come last, so that each hides a built-in property of its name, such as enemy.
            for (int i = 0; i < vocabulary.Bundle.attributes.Length; i++) AddAttribute(vocabulary, i);
            for (int i = 0; i < vocabulary.Bundle.variables.Length; i++) AddVariable(vocabulary, i);
        }

        private static void AddAttribute(LifeVocabulary vocabulary, int index) =>
            vocabulary.WordProperty(vocabulary.Bundle.attributes[index], (it, run) => it.Values[index]);

        /// <summary>A creature reads its own variables live, and those of others as last published.</summary>
        private void AddVariable(LifeVocabulary vocabulary, int index) =>
            vocabulary.All.Properties[vocabulary.Bundle.variables[index].name] = use =>
            {
                TypedCode subject = use[0];
                double blank = use.Blank.Word;
                if (use.Op.Type.IsWord)
                {
                    return use.GivingWord(run =>
                    {
                        Being being = life.Find(subject.Entity(run));
                        Slot key = being?.Compiled.VariablesByIndex[index];
                        if (key == null) return blank;
                        if (run.Current == being.Agent) return being.Agent.Memory.Words[key.Index];
                        return being.Published.Words[being.Compiled.Published.Slots[index].Index];
                    });
                }
                return run =>
                {
                    Being being = life.Find(subject.Entity(run));
                    Slot key = being?.Compiled.VariablesByIndex[index];
                    if (key == null) return use.Blank;
                    if (run.Current == being.Agent) return being.Agent.Memory.Read(key);
                    return being.Published.Read(being.Compiled.Published.Slots[index]);
                };
            };

        private void AddModifier(DeferredAction it)
        {
            string name = it["name"].Text, attribute = it["attribute"].Text;
            life.Condition.AddModifier(
                it.Who, name, attribute, it["operation"].Text, it["amount"].Number, it["stack"].Bool);
            double seconds = it.Or("seconds", -1).Number;
            if (seconds >= 0) life.ModifierTimers.Start(it.Who, name, attribute, seconds);
        }
    }
}
