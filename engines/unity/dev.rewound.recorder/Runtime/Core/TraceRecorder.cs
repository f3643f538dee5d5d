using System;
using System.Collections.Concurrent;
using System.IO;
using System.Threading;

namespace Rewound
{
    /// <summary>At either limit recording stops for good, since a trace with a gap would blame the game for the gap.</summary>
    public sealed class RecorderOptions
    {
        public long MaxFileBytes = 2L << 30;
        /// <summary>About how much may wait for the disk.</summary>
        public long MaxBacklogBytes = 64L << 20;
        /// <summary>Hears why recording stopped, and of the first few records that were left out, on the file's thread.</summary>
        public Action<string> Log = Console.Error.WriteLine;
    }

    /// <summary>
    /// Records a trace from a game's server or client. Any thread may call it. A thread of its own opens the file and
    /// writes to it ten times a second, so only Dispose waits for the disk, and nothing is thrown into the game. A record
    /// that Rewound would refuse, such as one with a NaN, is left out and logged.
    /// </summary>
    public sealed class TraceRecorder : IDisposable
    {
        const int WriteIntervalMs = 100;
        static readonly ConcurrentDictionary<string, int> Starts = new ConcurrentDictionary<string, int>();

        readonly string name;
        readonly RecorderOptions options;
        readonly Thread writer;
        readonly object gate = new object(); // Guards the three fields below.
        Backlog backlog = new Backlog();
        bool stopped, overflowed;

        /// <summary>Starts a trace. A file that is already there is kept: as NAME.previous, or as NAME.1, NAME.2 and so on if this process wrote it.</summary>
        public TraceRecorder(string path, HeaderRecord header = null, RecorderOptions options = null)
            : this(path, () => Create(path), header, options)
        {
        }

        internal TraceRecorder(string name, Func<Stream> open, HeaderRecord header, RecorderOptions options)
        {
            this.name = name;
            this.options = options ?? new RecorderOptions();
            Record(header ?? new HeaderRecord());
            writer = new Thread(() => WriteUntilStopped(open)) { Name = "Rewound recorder", IsBackground = true };
            writer.Start();
        }

        /// <summary>False once the recorder is disposed, or has stopped for a reason that it logs.</summary>
        public bool Recording
        {
            get { lock (gate) return !stopped; }
        }

        public void Record(TraceRecord record)
        {
            lock (gate)
            {
                if (record != null && HasRoom()) backlog.Add(record);
            }
        }

        /// <summary>An actor that a pose names before its ActorRecord is declared then, with no hitboxes of its own.</summary>
        public void Record(PoseRecord pose)
        {
            lock (gate)
            {
                if (HasRoom()) backlog.Add(pose);
            }
        }

        /// <summary>Writes what is left, and waits for that.</summary>
        public void Dispose()
        {
            Stop();
            writer.Join();
        }

        bool HasRoom()
        {
            if (!stopped && backlog.Bytes > options.MaxBacklogBytes) stopped = overflowed = true;
            return !stopped;
        }

        void Stop()
        {
            lock (gate)
            {
                stopped = true;
                Monitor.Pulse(gate);
            }
        }

        static Stream Create(string path)
        {
            var old = new FileInfo(path);
            old.Directory?.Create();
            int earlier = Starts.AddOrUpdate(old.FullName, 0, (key, count) => count + 1);
            string kept = path + (earlier == 0 ? ".previous" : "." + earlier);
            // Devices and pipes have no length, and neither they nor links are moved.
            if (old.Exists && old.Length > 0 && (old.Attributes & FileAttributes.ReparsePoint) == 0)
            {
                File.Delete(kept);
                File.Move(path, kept);
            }
            return new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.ReadWrite | FileShare.Delete, 1 << 16);
        }

        void WriteUntilStopped(Func<Stream> open)
        {
            try
            {
                using (Stream file = open())
                {
                    var records = new RecordWriter(file, options.MaxFileBytes, Log);
                    var batch = new Backlog();
                    for (bool last = false; !last; file.Flush())
                    {
                        lock (gate)
                        {
                            if (!stopped) Monitor.Wait(gate, WriteIntervalMs);
                            last = stopped;
                            Backlog filled = backlog;
                            backlog = batch;
                            batch = filled;
                        }
                        batch.MoveTo(records);
                    }
                }
                if (overflowed) Log("stopped recording " + name + ": more than MaxBacklogBytes were waiting for the disk");
            }
            catch (Exception failure)
            {
                Stop();
                Log("stopped recording " + name + ": " + failure.Message);
            }
        }

        void Log(string text)
        {
            try
            {
                options.Log?.Invoke("Rewound: " + text);
            }
            catch (Exception)
            {
                // An exception that leaves this thread would end the game, and there is nowhere left to report it.
            }
        }
    }
}
