using System;

namespace Deadwood
{
    /// <summary>An order to face a place. A task gives one in every tick, so its agent uses it again.</summary>
    internal sealed class TurnOrder
    {
        private readonly long id;
        private readonly Action make;
        private Entities entities;
        private GamePositions positions;
        private Point at;

        public TurnOrder(long id)
        {
            this.id = id;
            make = Make;
        }

        /// <summary>Whether it has been given, and not yet carried out.</summary>
        public bool IsWaiting { get; private set; }

        public Action Towards(Point place, Entities known, GamePositions game)
        {
            at = place;
            entities = known;
            positions = game;
            IsWaiting = true;
            return make;
        }

        private void Make()
        {
            IsWaiting = false;
            if (entities.Exists(id)) positions.Face(id, at);
        }
    }
}
