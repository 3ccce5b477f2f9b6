using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// The properties and functions through which expressions read a world, with or without a Life. A missing entity or
    /// place gives the type's blank value.
    /// </summary>
    internal sealed class WorldFunctions
    {
        /// <summary>As many as a list may hold.</summary>
        private const int MostListed = 1000;

        private readonly Entities entities;
        private readonly Surroundings surroundings;

        public WorldFunctions(Entities entities, Surroundings surroundings)
        {
            this.entities = entities;
            this.surroundings = surroundings;
        }

        /// <summary>Asks about a place that is somewhere. The asker may be none.</summary>
        private delegate double Probe(long asker, Point at, Use use, Run run);

        public void AddTo(Vocabulary vocabulary)
        {
            AddProperties(vocabulary.Properties);
            AddFunctions(vocabulary.Functions);
        }

        private static CodeFactory OfEntity(Func<long, Value> read) => use => run => read(use[0].Entity(run));

        /// <summary>Each makes its own delegate, since a second call is slow on Mono.</summary>
        private static CodeFactory WordOfEntity(Func<TypedCode, Func<Run, double>> make) =>
            use => use.GivingWord(make(use[0]));

        private static double Word(bool holds) => holds ? 1 : 0;

        private static CodeFactory Needing(Action require, CodeFactory factory) => use =>
        {
            require();
            return factory(use);
        };

        private void AddProperties(Dictionary<string, CodeFactory> all)
        {
            all["position"] = Position;
            all["facing"] = OfEntity(id => entities.Facing(id));
            all["obstacle"] = OfEntity(id => entities.Exists(id) ? surroundings.Obstacle(id) : Point.Nowhere);
            all["width"] = WordOfEntity(who => run => entities.Width(who.Entity(run)));
            all["alive"] = WordOfEntity(who => run => Word(entities.IsAlive(who.Entity(run))));
            all["health"] =
                Needing(entities.RequireHealth, WordOfEntity(who => run => entities.Health(who.Entity(run))));
        }

        private void AddFunctions(Dictionary<string, CodeFactory> all)
        {
            GameTerrain terrain = surroundings.Terrain;
            all["canSee"] = use => use.GivingWord(run => Word(CanSee(entities.Self(run), use[0].Entity(run))));
            all["canReach"] = Needing(
                surroundings.RequireNavigation,
                OfPlace((asker, at, use, run) =>
                    Word(entities.Exists(asker) && surroundings.CanReach(asker, at, Route.None))));
            all["canStand"] =
                OfPlace((asker, at, use, run) => Word(terrain.CanStand(asker, at, entities.Width(asker))));
            all["ground"] = use => run =>
            {
                Point place = use.PointAt(0, run);
                return place.IsSomewhere ? terrain.Ground(entities.Self(run), place) : use.Blank;
            };
            all["countNear"] = Needing(surroundings.RequireSenses, OfPlace(CountNear));
            all["velocity"] = OfEntity(id => entities.Velocity(id));
            all["lineOfSight"] = use => run =>
                surroundings.Raycast(entities.Self(run), use.PointAt(0, run), use.PointAt(1, run)) == 1;
            all["pathLength"] = Needing(
                surroundings.RequireNavigation, use => run => PathLength(entities.Self(run), use.PointAt(0, run)));
            all["placesNear"] = use => run =>
                PlacesNear(entities.Self(run), use.PointAt(0, run), use[1].Number(run), use[2].Text(run));
            all["creaturesNear"] = Needing(surroundings.RequireSenses, use => run =>
                CreaturesNear(entities.Self(run), use.PointAt(0, run), use[1].Number(run), use[2].Text(run)));
            all["light"] = OfPlace((asker, at, use, run) => terrain.Light(asker, at));
            all["hasDoor"] = OfPlace((asker, at, use, run) => Word(terrain.HasDoor(asker, at)));
            all["hasRoof"] = OfPlace((asker, at, use, run) => Word(terrain.HasRoof(asker, at)));
            all["waterDepth"] = OfPlace((asker, at, use, run) => terrain.WaterDepth(asker, at));
            all["daylight"] = use => use.GivingWord(run => terrain.Daylight);
            all["hour"] = use => use.GivingWord(run => terrain.Hour);
            all["date"] = use => run => terrain.DayOfYear;
            all["difficulty"] = use => run => terrain.Difficulty;
        }

        private Code Position(Use use)
        {
            TypedCode subject = use[0];
            return use.GivingPoint((Run run, out Point at) =>
            {
                entities.Locate(subject.Entity(run), out at);

                // A game may have written a height that no point can have.
                Point.Make(at.x, at.y, at.z, out at);
            });
        }

        private bool CanSee(long self, long other) =>
            entities.Exists(other) && entities.Exists(self) && surroundings.CanSee(self, other);

        private double CountNear(long asker, Point at, Use use, Run run)
        {
            using (Scratch<long> found = Scratch<long>.Take())
            {
                surroundings.Within(asker, at, use[1].Number(run), use[2].Text(run), found);
                int count = 0;
                foreach (long id in found) count += entities.IsAlive(id) ? 1 : 0;
                return count;
            }
        }

        private double PathLength(long walker, Point to)
        {
            bool hasPath = to.IsSomewhere && entities.Exists(walker) && surroundings.CanReach(walker, to, Route.None);
            return hasPath ? surroundings.PathLength(walker, to) : double.PositiveInfinity;
        }

        private Value[] PlacesNear(long asker, Point centre, double range, string tag) =>
            surroundings.Terrain.Places(asker, tag)
                .Where(place => centre.IsSomewhere && centre.DistanceTo(place) <= range)
                .Take(MostListed)
                .Select(place => (Value)place)
                .ToArray();

        private Value[] CreaturesNear(long asker, Point centre, double range, string tag)
        {
            using (Scratch<long> found = Scratch<long>.Take())
            {
                if (centre.IsSomewhere) surroundings.Within(asker, centre, range, tag, found);
                return found.Where(entities.IsAlive).Take(MostListed).Select(id => (Value)id).ToArray();
            }
        }

        private CodeFactory OfPlace(Probe probe) => use => use.GivingWord(run =>
        {
            use[0].Point(run, out Point place);
            return place.IsSomewhere ? probe(entities.Self(run), place, use, run) : 0;
        });
    }
}
