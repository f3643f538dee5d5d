using System;
using System.Collections.Generic;
using System.IO;

namespace Rewound
{
    /// <summary>
    /// Writes records so that the trace stays readable: valid lines only, and each actor declared once. It throws
    /// IOException when recording cannot go on. For the file's thread.
    /// </summary>
    sealed class RecordWriter
    {
        const int MaxActors = 100000, MaxSkipsLogged = 10;

        readonly Stream file;
        readonly Action<string> log;
        readonly JsonLine line = new JsonLine();
        readonly HashSet<string> declared = new HashSet<string>();
        long roomBytes, skipped;

        public RecordWriter(Stream file, long maxBytes, Action<string> log)
        {
            this.file = file;
            this.log = log;
            roomBytes = maxBytes;
        }

        public void Write(TraceRecord record)
        {
            if (record is ObstacleRecord obstacle)
            {
                foreach (ObstacleRecord part in obstacle.Parts()) WriteLine(part);
            }
            else if (record is ActorRecord actor)
            {
                if (!declared.Contains(actor.Id) && WriteLine(actor)) declared.Add(actor.Id);
                if (declared.Count > MaxActors) throw new IOException("it has 100,000 actors");
            }
            else
            {
                // A client's shot declares nobody: the server's file does that.
                if (record is ShotRecord shot && shot.ReceivedMs.HasValue)
                {
                    foreach (string id in shot.NamedActors()) Declare(id);
                }
                WriteLine(record);
            }
        }

        public void Write(PoseRecord pose, List<Hitbox> hitboxes, int first, int count)
        {
            Declare(pose.Actor);
            try
            {
                line.Begin("pose");
                pose.Write(line, hitboxes, first, count);
                Emit(line.End(pose.Fields));
            }
            catch (ArgumentException invalid)
            {
                Skip("pose", invalid);
            }
        }

        void Declare(string id)
        {
            if (!string.IsNullOrEmpty(id) && !declared.Contains(id)) Write(new ActorRecord { Id = id });
        }

        bool WriteLine(TraceRecord record)
        {
            try
            {
                line.Begin(record.Kind);
                record.Write(line);
                Emit(line.End(record.Fields));
                return true;
            }
            catch (ArgumentException invalid)
            {
                if (record is HeaderRecord) throw new IOException("in its header, " + invalid.Message);
                Skip(record.Kind, invalid);
                return false;
            }
        }

        void Skip(string kind, ArgumentException why)
        {
            if (++skipped <= MaxSkipsLogged) log("left out one " + kind + ": " + why.Message);
        }

        void Emit(ArraySegment<byte> bytes)
        {
            roomBytes -= bytes.Count;
            if (roomBytes < 0) throw new IOException("the file has reached MaxFileBytes");
            file.Write(bytes.Array, bytes.Offset, bytes.Count);
        }
    }
}
