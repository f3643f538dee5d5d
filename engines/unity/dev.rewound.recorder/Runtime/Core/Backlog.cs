using System.Collections.Generic;

namespace Rewound
{
    /// <summary>Copies of records that wait for the file's thread. The recorder fills one backlog while it writes another.</summary>
    sealed class Backlog
    {
        const int BytesPerEntry = 256, BytesPerValue = 128;

        struct Entry
        {
            public TraceRecord Record; // Null for a pose.
            public PoseRecord Pose;
            public int HitboxCount;
        }

        readonly List<Entry> entries = new List<Entry>();
        readonly List<Hitbox> poseHitboxes = new List<Hitbox>();

        /// <summary>About how much memory the records hold.</summary>
        public long Bytes { get; private set; }

        public void Add(TraceRecord record)
        {
            entries.Add(new Entry { Record = record.Copy() });
            Bytes += BytesPerEntry + (long)BytesPerValue * record.Size;
        }

        public void Add(PoseRecord pose)
        {
            int count = pose.Hitboxes?.Count ?? 0;
            for (int i = 0; i < count; i++) poseHitboxes.Add(pose.Hitboxes[i]);
            pose.Hitboxes = null;
            if (pose.Fields != null) pose.Fields = new Dictionary<string, object>(pose.Fields);
            entries.Add(new Entry { Pose = pose, HitboxCount = count });
            Bytes += BytesPerEntry + (long)BytesPerValue * count;
        }

        public void MoveTo(RecordWriter writer)
        {
            int first = 0;
            foreach (Entry entry in entries)
            {
                if (entry.Record != null) writer.Write(entry.Record);
                else writer.Write(entry.Pose, poseHitboxes, first, entry.HitboxCount);
                first += entry.HitboxCount;
            }
            entries.Clear();
            poseHitboxes.Clear();
            Bytes = 0;
        }
    }
}
