using System;
using System.IO;
using System.Linq;
using Deadwood.Internal;
using Deadwood.Samples;
using UnityEngine;
using UnityEngine.AI;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>The Unity components, on the stand-ins.</summary>
    internal static class Components
    {
        private static readonly TextAsset Asset = new TextAsset { text = File.ReadAllText("arena/bundle.json") };

        public static void TheInspectorListsTheParametersAndKeepsThoseThatWereChanged()
        {
            DeadwoodTree guard = Walker("guard", 0);
            Scene.Send(guard, "OnValidate");
            Lines("friend, post, rounds, speed", guard.parameters.Select(each => each.name));
            Equal(2, ((NumberParameter)guard.parameters[3]).value);
            Equal(-2, ((PointListParameter)guard.parameters[2]).values[0].z);
            var friend = new GameObject("friend");
            ((EntityParameter)guard.parameters[0]).value = friend;
            ((PointListParameter)guard.parameters[2]).values.Add(new Vector3(1, 2, 3));

            guard.bundle = new TextAsset { text = File.ReadAllText("edited/bundle.json") };
            Scene.Send(guard, "OnValidate");
            Equal(4, ((NumberParameter)guard.parameters[3]).value);
            Equal("warning at guard: There is no tree named `gaurd`. Did you mean `guard`?\n", Printed(() =>
            {
                guard.tree = "gaurd";
                Scene.Send(guard, "OnValidate");
                guard.tree = "guard";
            }));
            Equal(friend, ((EntityParameter)guard.parameters[0]).value);
            Equal(2, ((PointListParameter)guard.parameters[2]).values.Count);
        }

        public static void AGuardGetsItsParametersChasesUpARampAndStrikes()
        {
            new GameObject("castle").AddComponent<CastleWorld>();
            DeadwoodTree guard = Walker("guard", 0), hero = Walker("", 8);
            hero.tags = new[] { "player" };
            HitPoints points = hero.gameObject.AddComponent<HitPoints>();
            Scene.Send(guard, "OnValidate");
            ((NumberParameter)guard.parameters[3]).value = 6;
            ((PointListParameter)guard.parameters[2]).values.Add(new Vector3(1, 2, 3));
            Scene.Play(30);
            Equal(0, guard.Agent["rounds"].List[1].Point.DistanceTo(new Point(1, -3, 2)));
            Equal(hero.gameObject, guard.GetGameObject("target"));
            Equal(6, AgentOf(guard).speed);

            hero.transform.position = new Vector3(12, 3, 2);
            Scene.Play(130);
            Near(2.8, guard.transform.position.y, 0.2);
            Equal(7, points.left);
            Equal(false, AgentOf(guard).hasPath);
            UnityEngine.Object.Destroy(hero.gameObject);
            Scene.Play(1);
            Equal(null, guard.GetGameObject("target"));
        }

        public static void TheGroundIsTheNavMeshOrNowhere()
        {
            DeadwoodTree surveyor = Walker("surveyor", 0);
            surveyor.Set("post", new Vector3(8, 0, 3));
            Scene.Play(10);
            Equal(0, surveyor.Agent["spot"].Point.DistanceTo(new Point(8, -3, 2)));
            surveyor.Set("post", new Vector3(40, 0, 3));
            Scene.Play(10);
            Equal(false, surveyor.Agent["spot"].Point.IsSomewhere);
        }

        public static void AWallHidesAndHeightIsOutOfReach()
        {
            new GameObject("castle").AddComponent<CastleWorld>();
            DeadwoodTree guard = Walker("guard", 0), hero = Walker("", 4);
            hero.tags = new[] { "player" };
            HitPoints points = hero.gameObject.AddComponent<HitPoints>();
            hero.gameObject.AddComponent<SphereCollider>().radius = 2;
            var wall = new GameObject("wall");
            wall.transform.position = new Vector3(2, 1.5f, 0);
            wall.AddComponent<SphereCollider>();
            Scene.Play(30);
            Equal(null, guard.GetGameObject("target"));
            UnityEngine.Object.Destroy(wall);
            hero.transform.position += Vector3.up * 5;
            Scene.Play(300);
            Equal(hero.gameObject, guard.GetGameObject("target"));
            Equal(true, guard.transform.position.x > 2);
            Equal(10, points.left);
        }

        public static void APathIsMeasuredRoundItsCornersAndAPartialOneIsEndless()
        {
            DeadwoodTree measurer = Walker("measurer", 0);
            measurer.Set("post", new Vector3(16, 4, 3));
            Scene.Play(10);
            Near(Math.Sqrt(16 * 16 + 4 * 4) + 3, measurer.Agent["path"].Number, 1e-4);
            measurer.Set("post", new Vector3(20.2f, 5, 0));
            Scene.Play(10);
            Equal(double.PositiveInfinity, measurer.Agent["path"].Number);
        }

        public static void AWallBehindACrowdBlocksALineButNoEntityDoes()
        {
            DeadwoodTree measurer = Walker("measurer", 0);
            measurer.Set("post", new Vector3(12, 0, 0));
            for (int i = 0; i < 40; i++) Ball(new Vector3(2 + i / 10f, 1, 0)).parent = Walker("", 2).transform;
            Scene.Play(10);
            Equal(true, measurer.Agent["clear"].Bool);
            Ball(new Vector3(10, 1, 0));
            Scene.Play(10);
            Equal(false, measurer.Agent["clear"].Bool);
        }

        public static void AVelocityIsThatOfTheWalkOrOfWhateverMovesTheObject()
        {
            DeadwoodTree measurer = Walker("measurer", 0), walker = Walker("walker", 0);
            walker.Set("post", new Vector3(0, 0, 50));
            measurer.Set("friend", walker.gameObject);
            Scene.Play(10);
            Near(0, measurer.Agent["motion"].Point.DistanceTo(new Point(0, -AgentOf(walker).speed)), 1e-4);

            var player = new GameObject("player");
            measurer.Set("friend", player);
            for (int frame = 0; frame < 30; frame++)
            {
                player.transform.position += new Vector3(3, 0, 0) * Time.deltaTime;
                Scene.Play(1);
            }
            Near(0, measurer.Agent["motion"].Point.DistanceTo(new Point(3, 0)), 1e-3);
            Scene.Play(30);
            Equal(0, measurer.Agent["motion"].Point.Length);
        }

        public static void OnTheNavMeshFootstepsAreHeardAndAnArrowStopsAtTheNearestWall()
        {
            DeadwoodLife scene = new GameObject("life").Attach(new DeadwoodLife
            {
                bundle = new TextAsset { text = File.ReadAllText("ambush/bundle.json") },
                useNavMesh = true
            });
            var body = new GameObject("hero");
            Being hero = scene.Adopt(1, body, "hero", false), ogre = scene.Life.Births.Spawn("ogre", new Point(0, 7));
            Scene.Play(60);
            Equal(0, scene.Life.Perception.ContactsOf(ogre).Count);
            for (int frame = 0; frame < 40; frame++)
            {
                body.transform.position += new Vector3(0, 0, -1) * Time.deltaTime;
                Scene.Play(1);
            }
            Equal("hearing", scene.Life.Perception.ContactsOf(ogre).Single().Sense);

            Ball(new Vector3(0, 1, -4.6f));
            Ball(new Vector3(0, 1, -4.5f));
            LifeEvent impact = null;
            scene.Happened += happened => impact = happened.Kind == EventKind.Impact ? happened : impact;
            scene.Life.Attacks.Shoot(hero, "arrow", ogre.Position);
            Scene.Play(60);
            Near(3.99, impact.At.y, 1e-3);
            Equal(20, ogre.Health);
        }

        public static void AWalkIsPendingThenArrivesOrFails()
        {
            DeadwoodTree walker = Walker("walker", 0), blocked = Walker("walker", 18), lost = Walker("walker", 30);
            AgentOf(walker).baseOffset = 1;
            walker.transform.position += Vector3.up;
            foreach (DeadwoodTree each in new[] { walker, lost }) each.Set("post", new Vector3(4, 1, 0));
            blocked.Set("post", new Vector3(25, 5, 0));
            Scene.Play(4);
            Equal(true, AgentOf(walker).pathPending);
            Equal("ways there go", Running(walker.Agent));
            Equal(~(1 << 3), AgentOf(walker).areaMask);
            Scene.Play(200);
            Lines(
                "ways there arrived, ways failed, ways failed",
                new[] { walker, blocked, lost }.Select(it => Running(it.Agent)));
            Equal(NavMesh.AllAreas, AgentOf(walker).areaMask);
            Equal(4, walker.GetVector3("post").x);
        }

        public static void TreesAreSavedReloadedAndStoppedWithTheirComponent()
        {
            CastleWorld world = new GameObject("castle").AddComponent<CastleWorld>();
            DeadwoodTree guard = Walker("guard", 0), friend = Walker("", 19);
            guard.id = 1;
            friend.id = 2;
            GuardOrders.Station(guard, new Vector3(16, 4, 0), friend.gameObject);
            Scene.Play(30);
            byte[] save = world.Save();
            guard.enabled = false;
            Equal(false, AgentOf(guard).hasPath);
            guard.enabled = true;
            DeadwoodTree late = Walker("listener", 0);
            world.Load(save);
            world.Reload(File.ReadAllText("edited/bundle.json"));
            Scene.Play(30);
            Equal(friend.gameObject, guard.GetGameObject("friend"));
            Equal(4, AgentOf(guard).speed);
            Equal(true, AgentOf(guard).hasPath);
            Equal("all hear", Running(late.Agent));
        }

        public static void FaultsAndMistakesGoToUnitysLog()
        {
            DeadwoodTree legless =
                new GameObject("legless").Attach(new DeadwoodTree { bundle = Asset, tree = "walker" });
            legless.Set("post", new Vector3(4, 1, 0));
            DeadwoodTree unbound = Walker("worker", 0);
            string log = Printed(() => Scene.Play(6));
            Has("error at worker: `worker` cannot run: These are not bound", log);
            Has("error at legless: agent", log);
            Has("`legless` needs a NavMeshAgent to walk", log);
            Equal(false, unbound.enabled);
        }

        public static void AWorldsOwnLeafGetsTheObject()
        {
            new GameObject("castle").AddComponent<CastleWorld>();
            Walker("sentry", 0);
            Equal("log at sentry: sentry salutes\n", Printed(() => Scene.Play(3)));
        }

        public static void ACreatureOnOpenGroundIsDrawnBetweenTicksAtItsHeight()
        {
            var prefab = new GameObject("monster");
            prefab.AddComponent<Animator>();
            DeadwoodLife game = LifeOf(new TextAsset { text = File.ReadAllText("patrol/bundle.json") }, prefab, false);
            Being monster = game.Life.Births.Spawn("monster", new Point(0, 0, 7));
            monster.Agent["patrolPoints"] = new Value[] { new Point(0, 40) };
            Scene.Play(180);
            GameObject view = game.ViewOf(monster);
            Equal(true, view.TryGetComponent(out Animator animator) && animator.GetBool("walking"));
            Equal(7, view.transform.position.y);
            Near(-2, view.transform.position.z, 0.5);
            float[] steps = Enumerable.Range(0, 9).Select(frame => StepOf(view)).ToArray();
            Equal(true, steps.All(step => step < 0 && Math.Abs(step - steps[0]) < 1e-4));

            game.Load(game.Life.Save());
            Equal(true, view == null);
            view = game.ViewOf(game.Life.Beings[0]);
            game.Life.Deaths.Kill(game.BeingOf(view), null, "test");
            Scene.Play(240);
            Equal(true, view == null);
        }

        public static void ACreatureOnTheNavMeshChasesAnAdoptedPlayerAndIsLoaded()
        {
            var prefab = new GameObject("guard");
            prefab.AddComponent<NavMeshAgent>();
            DeadwoodLife game = LifeOf(Asset, prefab, true);
            var player = new GameObject("player");
            player.transform.position = new Vector3(8, 2, 0);
            game.Adopt(0, player, "hero", false);
            long id = game.Life.Births.Spawn("guard", new Point(0, 0)).Id;
            Scene.Play(60);
            byte[] save = game.Life.Save();
            float x = game.ViewOf(game.Life.Find(id)).transform.position.x;
            Scene.Play(200);
            Equal(7, game.Life.Find(0).Health);

            game.Load(save);
            Equal(10, game.Life.Find(0).Health);
            Near(x, game.ViewOf(game.Life.Find(id)).transform.position.x, 1e-4);
            Scene.Play(600);
            Equal(null, game.Life.Find(0));
            Equal(true, player != null);
            UnityEngine.Object.Destroy(game.ViewOf(game.Life.Find(id)));
            Scene.Play(1);
            Equal(0, game.Life.Beings.Count);
        }

        private static DeadwoodLife LifeOf(TextAsset bundle, GameObject prefab, bool useNavMesh) =>
            new GameObject("life")
            .Attach(new DeadwoodLife { bundle = bundle, prefabs = new[] { prefab }, useNavMesh = useNavMesh });

        /// <summary>An object on the ramp, with a tree.</summary>
        private static DeadwoodTree Walker(string tree, float x)
        {
            var body = new GameObject(tree);
            body.transform.position = new Vector3(x, x / 4, 0);
            body.AddComponent<NavMeshAgent>();
            return body.Attach(new DeadwoodTree { bundle = Asset, tree = tree });
        }

        private static Transform Ball(Vector3 at)
        {
            var ball = new GameObject("ball");
            ball.transform.position = at;
            return ball.AddComponent<SphereCollider>().transform;
        }

        private static NavMeshAgent AgentOf(Component part) =>
            part.gameObject.TryGetComponent(out NavMeshAgent agent) ? agent : null;

        private static float StepOf(GameObject view)
        {
            float before = view.transform.position.z;
            Scene.Play(1);
            return view.transform.position.z - before;
        }

        private static string Printed(Action work)
        {
            TextWriter usual = Console.Out;
            var log = new StringWriter();
            Console.SetOut(log);
            try { work(); }
            finally { Console.SetOut(usual); }
            return log.ToString();
        }
    }
}
