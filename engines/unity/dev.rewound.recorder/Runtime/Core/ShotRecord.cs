using System.Collections.Generic;
using System.Linq;

namespace Rewound
{
    /// <summary>What one side knows of a shot. The client and the server give it the same Id and Shooter.</summary>
    public sealed class ShotRecord : TraceRecord
    {
        public string Id, Shooter, Weapon, Group;
        public Vec? Start, End;
        public List<PathPoint> Path;
        public double? ReceivedMs, ViewMs, ViewFromMs, ViewToMs, FiredMs, NewestMs, PingMs, InterpolationMs;
        public double? Radius, BlockedAt;
        public List<string> Ignore;
        public bool Judge = true;
        public RecordedResult Claimed, Verdict;
        public ShotScene Seen, Rewound;

        internal override string Kind => "shot";

        internal override int Size => (Path?.Count ?? 0) + (Ignore?.Count ?? 0) + (Seen?.Size ?? 0) + (Rewound?.Size ?? 0);

        internal override TraceRecord Copy()
        {
            var copy = (ShotRecord)base.Copy();
            copy.Path = CopyOf(Path);
            copy.Ignore = CopyOf(Ignore);
            copy.Seen = Seen?.Copy();
            copy.Rewound = Rewound?.Copy();
            return copy;
        }

        internal IEnumerable<string> NamedActors() =>
            (Claimed ?? RecordedResult.Miss).Actors.Concat((Verdict ?? RecordedResult.Miss).Actors).Prepend(Shooter);

        internal override void Write(JsonLine line)
        {
            line.Required("id", Id);
            line.Put("shooter", Shooter);
            line.Put("weapon", Weapon);
            line.Put("group", Group);
            WriteRay(line);
            WriteTimes(line);
            if (!Judge) line.Literal("judge", "false");
            Claimed?.Write(line, "claimed");
            Verdict?.Write(line, "verdict");
            JsonLine.Require(Start.HasValue || (Seen ?? Rewound) == null, "a scene", "needs the shot's start and end");
            Seen?.Write(line, "seen");
            Rewound?.Write(line, "rewound");
        }

        void WriteRay(JsonLine line)
        {
            JsonLine.Require(Start.HasValue == End.HasValue, "start", "and end go together");
            line.Put("start", Start);
            line.Put("end", End);
            if (Path != null)
            {
                JsonLine.Require(Path.Count > 1, "path", "needs two points");
                line.Open("path", '[');
                Path.ForEach(point => point.Write(line));
                line.Close(']');
            }
            line.NotNegative("radius", Radius);
            line.NotNegative("blockedAt", BlockedAt);
            if (Ignore == null) return;
            line.Open("ignore", '[');
            Ignore.ForEach(name => line.Put(null, name));
            line.Close(']');
        }

        void WriteTimes(JsonLine line)
        {
            bool between = (ViewFromMs ?? ViewToMs) == null || (ViewFromMs <= ViewMs && ViewMs <= ViewToMs);
            JsonLine.Require(between, "viewMs", "is not between viewFromMs and viewToMs");
            line.Put("receivedMs", ReceivedMs);
            line.Put("viewMs", ViewMs);
            line.Put("viewFromMs", ViewFromMs);
            line.Put("viewToMs", ViewToMs);
            line.Put("firedMs", FiredMs);
            line.Put("newestMs", NewestMs);
            line.NotNegative("pingMs", PingMs);
            line.NotNegative("interpolationMs", InterpolationMs);
        }
    }

    /// <summary>Where a projectile is, and the time at which its shooter sees the targets then.</summary>
    public struct PathPoint
    {
        public Vec Position;
        public double ViewMs;

        public PathPoint(Vec position, double viewMs) { Position = position; ViewMs = viewMs; }

        internal void Write(JsonLine line)
        {
            line.Open(null, '{');
            line.Put("position", Position);
            line.Put("viewMs", ViewMs);
            line.Close('}');
        }
    }

    /// <summary>A client's claim or a server's verdict. Immutable.</summary>
    public sealed class RecordedResult
    {
        public static readonly RecordedResult Miss = new RecordedResult("miss"), Blocked = new RecordedResult("blocked");

        readonly string outcome;
        string reason;
        (string Actor, string Hitbox)[] hits = { };

        RecordedResult(string outcome) { this.outcome = outcome; }

        public static RecordedResult Hit(string actor, string hitbox = null) => Miss.ThenHit(actor, hitbox);

        public static RecordedResult Rejected(string reason) => new RecordedResult("rejected") { reason = reason };

        /// <summary>This result with a further hit, for a bullet that goes through.</summary>
        public RecordedResult ThenHit(string actor, string hitbox = null) =>
            new RecordedResult("hit") { hits = hits.Append((actor, hitbox)).ToArray() };

        internal IEnumerable<string> Actors => hits.Select(hit => hit.Actor);

        internal void Write(JsonLine line, string name)
        {
            line.Open(name, '{');
            if (name == "verdict")
            {
                line.Put("outcome", outcome);
                line.Put("reason", reason);
            }
            if (hits.Length > 0) WriteHit(line, 0);
            if (hits.Length > 1)
            {
                line.Open("more", '[');
                for (int i = 1; i < hits.Length; i++)
                {
                    line.Open(null, '{');
                    WriteHit(line, i);
                    line.Close('}');
                }
                line.Close(']');
            }
            line.Close('}');
        }

        void WriteHit(JsonLine line, int index)
        {
            line.Required("actor", hits[index].Actor);
            line.Put("hitbox", hits[index].Hitbox);
        }
    }

    /// <summary>The hitboxes that one side drew or tested for a shot.</summary>
    public sealed class ShotScene
    {
        List<(string Actor, Hitbox Hitbox)> hitboxes = new List<(string Actor, Hitbox Hitbox)>();

        /// <summary>Adds an actor whose hitboxes are in its own space.</summary>
        public ShotScene Add(string actor, List<Hitbox> local, Vec position, Quat rotation)
        {
            local?.ForEach(hitbox => hitboxes.Add((actor, new Hitbox(hitbox.Name, hitbox.Shape.Placed(position, rotation)))));
            return this;
        }

        internal int Size => hitboxes.Count;

        internal ShotScene Copy() => new ShotScene { hitboxes = TraceRecord.CopyOf(hitboxes) };

        internal void Write(JsonLine line, string name)
        {
            line.Open(name, '{');
            line.Open("hitboxes", '[');
            foreach (var entry in hitboxes)
            {
                JsonLine.Require(entry.Actor != null, "a scene's actor", "is missing");
                entry.Hitbox.Write(line, entry.Actor);
            }
            line.Close(']');
            line.Close('}');
        }
    }
}
