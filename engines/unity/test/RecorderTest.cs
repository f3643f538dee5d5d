using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Rewound.Test
{
    /// <summary>Tests what the recorder promises a game. engines/check also has Rewound read each file named readable-*.</summary>
    static class RecorderTest
    {
        static readonly List<string> Log = new List<string>();
        static string folder;

        public static void Run(string emptyFolder)
        {
            folder = emptyFolder + "/";
            RecordsReachTheFileWithoutDispose();
            InvalidRecordsAreLeftOutAndTheRestKept();
            NumbersAndTextMakeValidJson();
            ARecordMayBeChangedAfterItIsRecorded();
            ALargeMeshIsSplit();
            AStalledDiskStopsTheRecordingAndNotTheGame();
            TheFileStopsAtItsLimitOnAWholeLine();
            AFileThatCannotBeCreatedIsLogged();
            TheLastRunIsKept();
        }

        static void Expect(bool holds, [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new Exception("RecorderTest.cs, line " + line + ". The log: " + string.Join("; ", Log));
        }

        static RecorderOptions Options(long maxFileBytes = 1 << 24, long maxBacklogBytes = 1 << 24)
        {
            Log.Clear();
            return new RecorderOptions { Log = Log.Add, MaxFileBytes = maxFileBytes, MaxBacklogBytes = maxBacklogBytes };
        }

        static PoseRecord PoseAt(double timeMs) => new PoseRecord { TimeMs = timeMs, Actor = "bo" };

        static void RecordPoses(TraceRecorder recorder)
        {
            for (int i = 0; i < 1000; i++) recorder.Record(PoseAt(i));
        }

        static string Contents(string name)
        {
            using (var reader = new StreamReader(new FileStream(folder + name, FileMode.Open, FileAccess.Read, FileShare.ReadWrite)))
            {
                return reader.ReadToEnd();
            }
        }

        static string Recorded(string name, Action<TraceRecorder> game, RecorderOptions options = null)
        {
            using (var recorder = new TraceRecorder(folder + name, null, options ?? Options())) game(recorder);
            return Contents(name);
        }

        static void RecordsReachTheFileWithoutDispose()
        {
            const string name = "new/folder/live.jsonl";
            Recorded(name, recorder =>
            {
                recorder.Record(PoseAt(1800000000000.25));
                Expect(SpinWait.SpinUntil(() => File.Exists(folder + name) && Contents(name).Contains(":1800000000000.25,"), 30000));
            });
        }

        static void InvalidRecordsAreLeftOutAndTheRestKept()
        {
            string written = Recorded("readable-invalid.jsonl", recorder =>
            {
                recorder.Record(new ObstacleRecord { Shape = Shape.Sphere(new Vec(), -1) });
                recorder.Record(new ObstacleRecord { Shape = Shape.Box(new Vec(), new Vec(), new Quat()) });
                recorder.Record(new ObstacleRecord { Triangles = new List<int> { 0, 1, 2 } });
                recorder.Record(new ShotRecord { Id = "1", ViewFromMs = 5 });
                recorder.Record(new ActorRecord());
                recorder.Record(new ActorRecord { Id = new string('x', 1 << 20) });
                recorder.Record(null);
                for (int i = 0; i < 20; i++) recorder.Record(PoseAt(double.NaN));
                recorder.Record(PoseAt(-1e18));
            });
            Expect(written.Count(c => c == '\n') == 3); // The header, the actor and one pose.
            Expect(Log.Count == 10 && Log[0] == "Rewound: left out one obstacle: radius is negative");
        }

        static void NumbersAndTextMakeValidJson()
        {
            string written = Recorded("readable-text.jsonl", recorder => recorder.Record(new PoseRecord
            {
                Actor = "a\"\\\n Zoë \ud800",
                Position = new Vec(0.9999999, -0.000012, 1234.5),
                Fields = new Dictionary<string, object> { ["k\""] = 0.5, ["n"] = double.NaN, ["b"] = true, ["s"] = DayOfWeek.Monday },
            }));
            Expect(written.Contains("\"actor\":\"a\\u0022\\u005c\\u000a Zoë \ufffd\",\"position\":[1,-0.000012,1234.5],"
                + "\"k\\u0022\":0.5,\"n\":\"NaN\",\"b\":true,\"s\":\"Monday\"}}"));
        }

        static void ARecordMayBeChangedAfterItIsRecorded()
        {
            string written = Recorded("reuse.jsonl", recorder =>
            {
                var hitboxes = new List<Hitbox> { new Hitbox("head", Shape.Sphere(new Vec(), 1)) };
                recorder.Record(new ActorRecord { Id = "bo", Hitboxes = hitboxes });
                recorder.Record(new PoseRecord { Actor = "bo", Hitboxes = hitboxes });
                hitboxes.Clear();
            });
            Expect(written.Split('\n').Count(line => line.Contains("\"name\":\"head\"")) == 2);
        }

        static void ALargeMeshIsSplit()
        {
            string written = Recorded("readable-mesh.jsonl", recorder => recorder.Record(new ObstacleRecord
            {
                Vertices = Enumerable.Range(0, 50002).Select(i => new Vec(i / 3.0, i % 2, 0)).ToList(),
                Triangles = Enumerable.Range(0, 150000).Select(i => i / 3 + i % 3).ToList(),
            }));
            Expect(written.Split('\n').Count(line => line.Contains("\"triangles\":[[0,1,2],[1,2,3],")) == 25);
        }

        static void AStalledDiskStopsTheRecordingAndNotTheGame()
        {
            var disk = new TaskCompletionSource<MemoryStream>();
            using (var recorder = new TraceRecorder("slow", () => disk.Task.Result, null, Options(maxBacklogBytes: 10000)))
            {
                RecordPoses(recorder);
                disk.SetResult(new MemoryStream());
                Expect(!recorder.Recording);
            }
            Expect(disk.Task.Result.ToArray().Count(b => b == '\n') == 41);
            Expect(Log.Single().Contains("MaxBacklogBytes"));
        }

        static void TheFileStopsAtItsLimitOnAWholeLine()
        {
            string written = Recorded("readable-limit.jsonl", RecordPoses, Options(maxFileBytes: 1000));
            Expect(written.Length > 900 && written.Length <= 1000 && written.EndsWith("}}\n"));
            Expect(Log.Single().Contains("MaxFileBytes"));
        }

        static void AFileThatCannotBeCreatedIsLogged()
        {
            foreach (string path in new[] { folder + "new", null })
            {
                using (var recorder = new TraceRecorder(path, null, Options())) RecordPoses(recorder);
                Expect(Log.Single().StartsWith("Rewound: stopped recording"));
            }
        }

        static void TheLastRunIsKept()
        {
            File.WriteAllText(folder + "run.jsonl", "crash");
            Recorded("run.jsonl", recorder => recorder.Record(PoseAt(111)));
            Recorded("run.jsonl", recorder => recorder.Record(PoseAt(222)));
            Expect(!Recorded("run.jsonl", recorder => recorder.Record(PoseAt(333))).Contains("222"));
            Expect(Contents("run.jsonl.previous") == "crash");
            Expect(Contents("run.jsonl.1").Contains("111"));
            Expect(Contents("run.jsonl.2").Contains("222"));
        }
    }
}
