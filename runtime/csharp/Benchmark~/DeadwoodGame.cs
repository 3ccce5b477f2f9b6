using Deadwood.Generated;

namespace Deadwood.Benchmark
{
    /// <summary>The monsters on Deadwood, through its public API.</summary>
    internal sealed class DeadwoodGame : Game
    {
        public readonly Population Population = new Population(0);

        public DeadwoodGame(int count, Program brain) : base(count)
        {
            foreach (Monster monster in Monsters) Population.Add(monster.Id, monster, brain)["sight"] = monster.Sight;
        }

        public static Bindings<Monster> Lambdas() => new Bindings<Monster>()
            .Property("ammo", monster => monster.Ammo)
            .Property("distance", monster => monster.Distance)
            .Property("health", monster => monster.Health)
            .Property("hunger", monster => monster.Hunger)
            .Condition("hasFood", call => call.Self.HasFood())
            .Condition("hasStamina", call => call.Self.HasStamina())
            .Condition("isBored", call => call.Self.IsBored())
            .Action("cry", call => call.Self.MakeNoise())
            .Action("nextPoint", call => call.Self.NextPoint())
            .Action("pickUp", call => call.Self.PickUp())
            .Action("spit", call => call.Self.Spit())
            .Action("strike", call => call.Self.Strike(call["damage"].Number))
            .Action("yawn", call => call.Self.MakeNoise())
            .Task("aim", call => Until(call.Self.Aim()))
            .Task("chase", call => Until(call.Self.Chase(call["speed"].Number)))
            .Task("eat", call => Until(call.Self.Eat()))
            .Task("flee", call => Until(call.Self.Flee(call["speed"].Number)))
            .Task("forage", call => Until(call.Self.Forage()))
            .Task("rest", call => Until(call.Self.Rest()))
            .Task("walk", call => Until(call.Self.Walk(call["speed"].Number)));

        public static Bindings<Monster> Typed() => new MonsterNodes().Bindings();

        protected override void Think() => Population.Tick((double)Ticks / Monster.TicksPerSecond);

        private static Status Until(bool done) => done ? Status.Success : Status.Running;

        private sealed class MonsterNodes : GameNodes<Monster>
        {
            public override double Ammo(Monster entity) => entity.Ammo;
            public override double Distance(Monster entity) => entity.Distance;
            public override double Health(Monster entity) => entity.Health;
            public override double Hunger(Monster entity) => entity.Hunger;

            public override bool HasFood(Call<Monster> call) => call.Self.HasFood();
            public override bool HasStamina(Call<Monster> call) => call.Self.HasStamina();
            public override bool IsBored(Call<Monster> call) => call.Self.IsBored();

            public override bool Cry(Call<Monster> call) => call.Self.MakeNoise();
            public override bool NextPoint(Call<Monster> call) => call.Self.NextPoint();
            public override bool PickUp(Call<Monster> call) => call.Self.PickUp();
            public override bool Spit(Call<Monster> call) => call.Self.Spit();
            public override bool Strike(Call<Monster> call, double damage) => call.Self.Strike(damage);
            public override bool Yawn(Call<Monster> call) => call.Self.MakeNoise();

            public override Status Aim(Call<Monster> call) => Until(call.Self.Aim());
            public override Status Chase(Call<Monster> call, double speed) => Until(call.Self.Chase(speed));
            public override Status Eat(Call<Monster> call) => Until(call.Self.Eat());
            public override Status Flee(Call<Monster> call, double speed) => Until(call.Self.Flee(speed));
            public override Status Forage(Call<Monster> call) => Until(call.Self.Forage());
            public override Status Rest(Call<Monster> call) => Until(call.Self.Rest());
            public override Status Walk(Call<Monster> call, double speed) => Until(call.Self.Walk(speed));
        }
    }
}
