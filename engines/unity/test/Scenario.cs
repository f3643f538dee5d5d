using System;
using System.Collections.Generic;

namespace Rewound.Test
{
    /// <summary>Writes the match of engines/scenario.</summary>
    static class Scenario
    {
        const double TickMs = 31.25;
        static readonly Quat HalfTurn = new Quat(0, 1, 0, 0);
        static readonly List<Hitbox> Door = new List<Hitbox>
        {
            new Hitbox("panel", Shape.Box(new Vec(0, 1, 0), new Vec(0.5625, 2, 0.0625), Quat.Identity)),
        };

        public static void Write(string folder)
        {
            var header = new HeaderRecord
            {
                Game = "Scenario", Match = "one", LeftHanded = false, Teammates = Teammates.Pass,
                InterpolationMs = 62.5, SnapshotMs = TickMs, MaxRewindMs = 1000,
            };
            using (TraceRecorder server = new TraceRecorder(folder + "/server.jsonl", header), client = new TraceRecorder(folder + "/client.jsonl", header))
            {
                Declare(server);
                for (int tick = 0; tick <= 128; tick++)
                {
                    double timeMs = tick * TickMs;
                    server.Record(new PoseRecord { TimeMs = timeMs, Actor = "ann", Absent = tick == 128 });
                    server.Record(new PoseRecord { TimeMs = timeMs, Actor = "bo", Position = BoAt(tick), Rotation = HalfTurn, Hitboxes = BoHitboxes(tick) });
                    server.Record(new PoseRecord { TimeMs = timeMs, Actor = "door", Position = DoorAt(tick) });
                    if (tick >= 8 && tick % 3 == 2) Fire(server, client, tick);
                }
                FireTheRest(server);
            }
        }

        static void Declare(TraceRecorder server)
        {
            server.Record(new ObstacleRecord
            {
                Name = "wall",
                Vertices = new List<Vec> { new Vec(1.9375, 0, 5), new Vec(3.0625, 0, 5), new Vec(3.0625, 3, 5), new Vec(1.9375, 3, 5) },
                Triangles = new List<int> { 0, 1, 2, 0, 2, 3 },
            });
            server.Record(new ObstacleRecord { Name = "crate", Shape = Shape.Box(new Vec(12, 0.5, 5), new Vec(0.5, 0.5, 0.5), Quat.Identity) });
            server.Record(new ActorRecord { Id = "ann", Name = "Ann", Team = "red" });
            server.Record(new ActorRecord { Id = "bo", Name = "Bo", Team = "blue" });
            server.Record(new ActorRecord { Id = "door", Cover = true, Hitboxes = Door });
        }

        static Vec BoAt(int tick) => new Vec(tick / 8.0 - 8, 0, 10);

        static Vec DoorAt(int tick) => new Vec(-3, tick / 64.0, 6);

        static double HeadHeight(int tick) => 1.75 - tick % 8 / 64.0;

        static List<Hitbox> BoHitboxes(int tick) => new List<Hitbox>
        {
            new Hitbox("head", Shape.Sphere(new Vec(0, HeadHeight(tick), 0), 0.125)),
            new Hitbox("torso", Shape.Box(new Vec(0, 1.125, 0), new Vec(0.25, 0.25, 0.125), Quat.Identity)),
            new Hitbox("legs", Shape.Capsule(new Vec(0, 0.25, 0), new Vec(0, 0.625, 0), 0.1875)),
        };

        static ShotScene SceneAt(int tick) =>
            new ShotScene().Add("bo", BoHitboxes(tick), BoAt(tick), HalfTurn).Add("door", Door, DoorAt(tick), Quat.Identity);

        static ShotRecord AimedAt(string id, int tick, double height) => new ShotRecord
        {
            Id = id, Shooter = "ann", Weapon = "rifle", ViewMs = tick * TickMs,
            Start = new Vec(BoAt(tick).X, height, 0), End = new Vec(BoAt(tick).X, height, 50),
        };

        static void Fire(TraceRecorder server, TraceRecorder client, int tick)
        {
            int viewTick = tick - 4;
            bool atWall = Math.Abs(BoAt(viewTick).X - 2.5) < 0.5625;
            bool covered = atWall || Math.Abs(BoAt(viewTick).X + 3) < 0.5625;
            ShotRecord drawn = AimedAt(tick.ToString(), viewTick, HeadHeight(viewTick));
            drawn.Seen = SceneAt(viewTick);
            drawn.Claimed = covered ? RecordedResult.Miss : RecordedResult.Hit("bo", "head");
            if (atWall) drawn.BlockedAt = 5;
            client.Record(drawn);

            ShotRecord judged = AimedAt(tick.ToString(), viewTick, HeadHeight(viewTick));
            judged.ReceivedMs = tick * TickMs;
            judged.PingMs = 62.5;
            judged.Rewound = SceneAt(tick);
            judged.Verdict = covered ? RecordedResult.Blocked : RecordedResult.Miss;
            judged.Fields = new Dictionary<string, object> { ["ammo"] = 128 - tick };
            server.Record(judged);
        }

        static void FireTheRest(TraceRecorder server)
        {
            ShotRecord thick = AimedAt("thick", 84, 1.875);
            thick.ReceivedMs = 2750;
            thick.Radius = 0.125;
            thick.Ignore = new List<string> { "wall" };
            thick.Verdict = RecordedResult.Hit("bo", "head");
            server.Record(thick);

            server.Record(new ShotRecord
            {
                Id = "rocket", Shooter = "ann", ReceivedMs = 1750, Verdict = RecordedResult.Hit("bo", "torso"),
                Path = new List<PathPoint> { new PathPoint(new Vec(0, 1.125, 0), 1687.5), new PathPoint(new Vec(0, 1.125, 20), 2312.5) },
            });

            ShotRecord late = AimedAt("late", 8, HeadHeight(8));
            late.ReceivedMs = 2000;
            late.Verdict = RecordedResult.Rejected("too-old");
            server.Record(late);

            ShotRecord flame = AimedAt("flame", 100, HeadHeight(100));
            flame.ReceivedMs = 3250;
            flame.Group = "burst";
            flame.Judge = false;
            flame.Verdict = RecordedResult.Hit("bo", "head").ThenHit("bo", "torso");
            server.Record(flame);
        }
    }
}
