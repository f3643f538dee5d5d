using System;
using System.Collections.Generic;

// The fields are those of the trace format, under the same names: see docs/traces.md. Null leaves a field out.
namespace Rewound
{
    /// <summary>The recorder takes a copy of a record, so it may be changed and used again.</summary>
    public abstract class TraceRecord
    {
        /// <summary>The game's own fields, which the inspector shows and searches: strings, numbers and flags.</summary>
        public Dictionary<string, object> Fields;

        internal abstract string Kind { get; }

        /// <summary>How many hitboxes, vertices and the like it holds, as a measure of its memory.</summary>
        internal virtual int Size => 0;

        internal abstract void Write(JsonLine line);

        internal virtual TraceRecord Copy()
        {
            var copy = (TraceRecord)MemberwiseClone();
            if (Fields != null) copy.Fields = new Dictionary<string, object>(Fields);
            return copy;
        }

        internal static List<T> CopyOf<T>(List<T> list) => list == null ? null : new List<T>(list);
    }

    /// <summary>What a shooter's teammate does to a shot.</summary>
    public enum Teammates { Hit, Pass, Block }

    /// <summary>The axes and units are Unity's unless they are changed.</summary>
    public sealed class HeaderRecord : TraceRecord
    {
        public string Game, Match;
        public bool ZUp, LeftHanded = true;
        public double UnitsPerMeter = 1;
        public double? MaxRewindMs, InterpolationMs, SnapshotMs, SnapshotOriginMs;
        public Teammates? Teammates;

        internal override string Kind => "header";

        internal override void Write(JsonLine line)
        {
            line.Literal("version", "1");
            line.Put("game", Game);
            line.Put("match", Match);
            line.Put("up", ZUp ? "Z" : "Y");
            line.Flag("leftHanded", LeftHanded);
            JsonLine.Require(UnitsPerMeter >= 1e-6, "unitsPerMeter", "is not above 0");
            line.Put("unitsPerMeter", UnitsPerMeter);
            line.NotNegative("maxRewindMs", MaxRewindMs);
            line.NotNegative("interpolationMs", InterpolationMs);
            line.NotNegative("snapshotMs", SnapshotMs);
            line.Put("snapshotOriginMs", SnapshotOriginMs);
            line.Put("teammates", Teammates?.ToString().ToLowerInvariant());
        }
    }

    /// <summary>A part of the level that never moves: a Shape in world space, or triangles, or a mesh File.</summary>
    public sealed class ObstacleRecord : TraceRecord
    {
        // Keeps each line of a mesh below the format's limit of 1 MiB.
        const int IndicesPerLine = 6000;

        public string Name, File;
        public Shape? Shape;
        public List<Vec> Vertices;
        /// <summary>Three indices into Vertices for each triangle.</summary>
        public List<int> Triangles;
        /// <summary>These place a mesh.</summary>
        public Vec? Position, Scale;
        public Quat? Rotation;

        internal override string Kind => "obstacle";

        internal override int Size => ((Vertices?.Count ?? 0) + (Triangles?.Count ?? 0) / 6) / 4;

        internal override TraceRecord Copy()
        {
            var copy = (ObstacleRecord)base.Copy();
            copy.Vertices = CopyOf(Vertices);
            copy.Triangles = CopyOf(Triangles);
            return copy;
        }

        /// <summary>This obstacle as records of one name that each fit on a line.</summary>
        internal IEnumerable<ObstacleRecord> Parts()
        {
            int first = 0;
            do
            {
                var part = (ObstacleRecord)MemberwiseClone();
                part.Triangles = Triangles?.GetRange(first, Math.Min(IndicesPerLine, Triangles.Count - first));
                yield return part;
                first += IndicesPerLine;
            } while (first < Triangles?.Count);
        }

        internal override void Write(JsonLine line)
        {
            line.Put("name", Name);
            if (Shape.HasValue)
            {
                Shape.Value.Write(line);
                return;
            }
            line.Open("mesh", '{');
            if (File == null) WriteTriangles(line);
            line.Put("file", File);
            line.Put("position", Position);
            line.Put("rotation", Rotation);
            line.Put("scale", Scale);
            line.Close('}');
        }

        // Writes only the vertices that the triangles use, numbered afresh.
        void WriteTriangles(JsonLine line)
        {
            JsonLine.Require(Triangles?.Count > 0 && Triangles.Count % 3 == 0, "it", "has no shape, file or whole triangles");
            var renumbered = new Dictionary<int, int>();
            line.Open("vertices", '[');
            foreach (int index in Triangles)
            {
                JsonLine.Require(index >= 0 && index < Vertices?.Count, "triangles", "names a vertex that is not there");
                if (renumbered.ContainsKey(index)) continue;
                renumbered.Add(index, renumbered.Count);
                line.Put(null, Vertices[index]);
            }
            line.Close(']');
            line.Open("triangles", '[');
            for (int i = 0; i < Triangles.Count; i += 3)
            {
                line.Put(null, new Vec(renumbered[Triangles[i]], renumbered[Triangles[i + 1]], renumbered[Triangles[i + 2]]));
            }
            line.Close(']');
        }
    }

    /// <summary>Declares something that moves. Only the first declaration of an id counts.</summary>
    public sealed class ActorRecord : TraceRecord
    {
        public string Id, Name, Team;
        public bool Cover;
        /// <summary>In the actor's own space. Hitboxes that change belong in its poses.</summary>
        public List<Hitbox> Hitboxes;

        internal override string Kind => "actor";

        internal override int Size => Hitboxes?.Count ?? 0;

        internal override TraceRecord Copy()
        {
            var copy = (ActorRecord)base.Copy();
            copy.Hitboxes = CopyOf(Hitboxes);
            return copy;
        }

        internal override void Write(JsonLine line)
        {
            line.Required("id", Id);
            line.Put("name", Name);
            line.Put("team", Team);
            line.Flag("cover", Cover);
            line.Open("hitboxes", '[');
            Hitboxes?.ForEach(hitbox => hitbox.Write(line));
            line.Close(']');
        }
    }

    /// <summary>Where an actor is in one of the server's snapshots. It is a struct, so that a tick allocates nothing.</summary>
    public struct PoseRecord
    {
        public double TimeMs;
        public string Actor;
        public Vec Position;
        public Quat? Rotation;
        public Vec? Scale;
        public bool Teleported, Absent;
        /// <summary>In the actor's own space. If there are any, they replace the actor's.</summary>
        public List<Hitbox> Hitboxes;
        /// <summary>The game's own fields.</summary>
        public Dictionary<string, object> Fields;

        /// <summary>The recorder keeps a pose's hitboxes in a list that it shares with other poses.</summary>
        internal void Write(JsonLine line, List<Hitbox> shared, int first, int count)
        {
            line.Put("timeMs", TimeMs);
            line.Required("actor", Actor);
            line.Flag("absent", Absent);
            if (!Absent) line.Put("position", Position);
            line.Put("rotation", Rotation);
            line.Put("scale", Scale);
            line.Flag("teleported", Teleported);
            if (count == 0) return;
            line.Open("hitboxes", '[');
            for (int i = first; i < first + count; i++) shared[i].Write(line);
            line.Close(']');
        }
    }
}
