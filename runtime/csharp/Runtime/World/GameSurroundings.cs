using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The surroundings that the parts of a GameWorld describe.</summary>
    internal sealed class GameSurroundings : Surroundings
    {
        private readonly GameWorld game;

        public GameSurroundings(GameWorld game, Entities entities) : base(entities, game.Terrain) => this.game = game;

        public override bool IsFlat => false;

        public override void RequireSenses() => GameWorld.Require(game.Senses, nameof(game.Senses));

        public override void RequireNavigation() => GameWorld.Require(game.Navigation, nameof(game.Navigation));

        public override void Within(long asker, Point centre, double range, string tag, List<long> found)
        {
            if (!centre.IsSomewhere) return;
            using (Scratch<long> offered = Scratch<long>.Take())
            {
                game.Senses.Near(asker, centre, range, tag, offered);
                offered.Sort(ById);
                for (int i = 0; i < offered.Count; i++)
                {
                    long id = offered[i];
                    bool isNew = i == 0 || offered[i - 1] != id;
                    if (isNew && Entities.IsFindable(id, tag) && Entities.Position(id).DistanceTo(centre) <= range)
                        found.Add(id);
                }
            }
        }

        public override bool CanSee(long asker, long other) => game.Senses == null || game.Senses.CanSee(asker, other);

        public override bool CanReach(long walker, Point to, Route route) =>
            game.Navigation.CanReach(walker, to, route);

        public override double PathLength(long walker, Point to) =>
            game.Navigation.PathLength(walker, Entities.Position(walker), to);

        public override Point Obstacle(long walker) => game.Navigation?.Obstacle(walker) ?? Point.Nowhere;

        public override WalkProgress Advance(Run run, CompiledNode node, WalkRequest wanted)
        {
            Walk walk = run.Current.Walk ?? (run.Current.Walk = new Walk(run.Current.Id));
            return walk.Advance(game, node.Info.Path, wanted);
        }

        public override void Face(Run run, CompiledNode node, Point at)
        {
            TurnOrder turn = run.Current.Turn;
            if (turn == null || turn.IsWaiting) run.Current.Turn = turn = new TurnOrder(run.Current.Id);
            Entities.Order(run, node, turn.Towards(at, Entities, game.Positions));
        }

        public override void Push(long id, Point offset) => game.Positions.Push(id, offset);

        protected override double CastRay(long asker, Point from, Point to) =>
            game.Senses == null ? 1 : game.Senses.Raycast(asker, from, to);
    }
}
