using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The properties and functions through which expressions read a world, with or without a Life. A missing entity or
    /// place gives the type's blank value.
    /// </summary>
    internal sealed class WorldFunctions
    {
        private readonly Entities entities;
        private readonly Surroundings surroundings;

        public WorldFunctions(Entities entities, Surroundings surroundings)
        {
            this.entities = entities;
            this.surroundings = surroundings;
        }

        /// <summary>Asks about a place that is somewhere. The asker may be none.</summary>
        private delegate Value Probe(long asker, Point at, Use use, Run run);

        public void AddTo(Vocabulary vocabulary)
        {
            AddProperties(vocabulary.Properties);
            AddFunctions(vocabulary.Functions);
        }

        private static CodeFactory OfEntity(Func<long, Value> read) => use => run => read(use[0, run].Entity);

        private static CodeFactory Needing(Action require, CodeFactory factory) => use =>
        {
            require();
            return factory(use);
        };

        private void AddProperties(Dictionary<string, CodeFactory> all)
        {
            all["position"] = OfEntity(id => entities.Position(id));
            all["facing"] = OfEntity(id => entities.Facing(id));
            all["obstacle"] = OfEntity(id => entities.Exists(id) ? surroundings.Obstacle(id) : Point.Nowhere);
            all["width"] = OfEntity(id => entities.Width(id));
            all["alive"] = OfEntity(id => entities.IsAlive(id));
            all["health"] = Needing(entities.RequireHealth, OfEntity(id => entities.Health(id)));
        }

        private void AddFunctions(Dictionary<string, CodeFactory> all)
        {
            GameTerrain terrain = surroundings.Terrain;
            all["canSee"] = use => run => CanSee(entities.Self(run), use[0, run].Entity);
            all["canReach"] = Needing(
                surroundings.RequireNavigation,
                OfPlace(
                    (asker, at, use, run) => entities.Exists(asker) && surroundings.CanReach(asker, at, Route.None)));
            all["canStand"] = OfPlace((asker, at, use, run) => terrain.CanStand(asker, at, entities.Width(asker)));
            all["ground"] = OfPlace((asker, at, use, run) => terrain.Ground(asker, at));
            all["countNear"] = Needing(surroundings.RequireSenses, OfPlace(CountNear));
            all["light"] = OfPlace((asker, at, use, run) => terrain.Light(asker, at));
            all["hasDoor"] = OfPlace((asker, at, use, run) => terrain.HasDoor(asker, at));
            all["hasRoof"] = OfPlace((asker, at, use, run) => terrain.HasRoof(asker, at));
            all["waterDepth"] = OfPlace((asker, at, use, run) => terrain.WaterDepth(asker, at));
            all["daylight"] = use => run => terrain.Daylight;
            all["hour"] = use => run => terrain.Hour;
            all["date"] = use => run => terrain.DayOfYear;
            all["difficulty"] = use => run => terrain.Difficulty;
        }

        private bool CanSee(long self, long other) =>
            entities.Exists(other) && entities.Exists(self) && surroundings.CanSee(self, other);

        private Value CountNear(long asker, Point at, Use use, Run run)
        {
            using (Scratch<long> found = Scratch<long>.Take())
            {
                surroundings.Within(asker, at, use[1, run].Number, use[2, run].Text, found);
                int count = 0;
                foreach (long id in found) count += entities.IsAlive(id) ? 1 : 0;
                return count;
            }
        }

        private CodeFactory OfPlace(Probe probe) => use => run =>
        {
            Point place = use[0, run].Point;
            return place.IsSomewhere ? probe(entities.Self(run), place, use, run) : use.Blank;
        };
    }
}
