using System;
using System.IO;
using System.IO.Compression;
using System.Threading;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Writes records to a file, in the background. What has been written can be read even if the game never closes it.
    /// If the disk cannot keep up, ticks are left out.
    /// </summary>
    internal sealed class RecordingFile : IRecordSink, IDisposable
    {
        private const int FlushMilliseconds = 100;

        private readonly string path;
        private readonly Action<string> warn;
        private readonly Outbox outbox = new Outbox();

        /// <summary>Guards the file.</summary>
        private readonly object gate = new object();
        private readonly FileStream file;
        private volatile bool hasEnded;

        public RecordingFile(string path, Action<string> warn)
        {
            this.path = path;
            this.warn = warn;
            Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path)));
            file = new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.Read, bufferSize: 1);

            // The ticks just before a crash are those that matter most.
            AppDomain.CurrentDomain.UnhandledException += FlushAtExit;
            AppDomain.CurrentDomain.ProcessExit += FlushAtExit;
            new Thread(KeepFlushing) { IsBackground = true, Name = "deadwood-recording" }.Start();
        }

        public void Accept(EncodedRecord record)
        {
            if (!hasEnded) outbox.Add(record);
        }

        public void Close()
        {
            Flush();
            Dispose();
        }

        public void Dispose()
        {
            lock (gate)
            {
                hasEnded = true;
                file.Dispose();
            }
            AppDomain.CurrentDomain.UnhandledException -= FlushAtExit;
            AppDomain.CurrentDomain.ProcessExit -= FlushAtExit;
        }

        private void KeepFlushing()
        {
            while (!hasEnded)
            {
                Thread.Sleep(FlushMilliseconds);
                Flush();
            }
        }

        private void FlushAtExit(object sender, EventArgs exit) => Flush();

        /// <summary>
        /// Each flush is a gzip member of its own, since GZipStream.Flush does nothing on some runtimes.
        /// </summary>
        private void Flush()
        {
            lock (gate)
            {
                ArraySegment<byte> records = outbox.Take();
                if (hasEnded || records.Count == 0) return;
                try
                {
                    // The member is written in one piece, so that a crash seldom cuts it.
                    var packed = new MemoryStream();
                    using (var packing = new GZipStream(packed, CompressionLevel.Fastest, leaveOpen: true))
                        packing.Write(records.Array, 0, records.Count);
                    packed.WriteTo(file);
                    file.Flush();
                }
                catch (IOException unwritable)
                {
                    hasEnded = true;
                    warn($"The recording {path} ends here: {unwritable.Message}");
                }
            }
        }
    }
}
