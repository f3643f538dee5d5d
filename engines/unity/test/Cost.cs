using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;

namespace Rewound.Test
{
    /// <summary>Prints what 16 actors of 20 moving capsules cost the game's thread, at 60 ticks a second.</summary>
    static class Cost
    {
        public static void Print(string folder)
        {
            string[] names = Enumerable.Range(0, 20).Select(i => "bone_" + i).ToArray();
            var hitboxes = new List<Hitbox>();
            var costsMs = new double[900];
            using (var recorder = new TraceRecorder(folder + "/cost.jsonl"))
            {
                for (int tick = 0; tick < costsMs.Length; tick++)
                {
                    long start = Stopwatch.GetTimestamp();
                    for (int actor = 0; actor < 16; actor++)
                    {
                        double x = tick * 0.0137 + actor;
                        var pose = new PoseRecord
                        {
                            TimeMs = tick * 1000.0 / 60, Actor = names[actor], Hitboxes = hitboxes,
                            Position = new Vec(x, 0, -x), Rotation = new Quat(0, 0.6, 0, 0.8),
                        };
                        hitboxes.Clear();
                        foreach (string name in names)
                        {
                            x *= 0.9;
                            hitboxes.Add(new Hitbox(name, Shape.Capsule(new Vec(x, x + 1, -x), new Vec(-x, x + 2, x), 0.1)));
                        }
                        recorder.Record(pose);
                    }
                    costsMs[tick] = (Stopwatch.GetTimestamp() - start) * 1000.0 / Stopwatch.Frequency;
                    Thread.Sleep(16);
                }
            }
            Array.Sort(costsMs, 300, 600);
            Console.WriteLine(FormattableString.Invariant($"C#: median {costsMs[600]:F3} ms a tick, 99th percentile {costsMs[894]:F3} ms"));
        }
    }
}
