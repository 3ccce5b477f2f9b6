using System;
using System.Collections.Generic;
using System.Linq;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Deadwood.Debugging
{
    /// <summary>One attempt to connect to the editor, and the connection if that succeeds.</summary>
    internal sealed class EditorConnection : IRecordSink, IDisposable
    {
        private const int SendMilliseconds = 10;

        /// <summary>
        /// The editor says something in every second. One that has been silent for this long has gone.
        /// </summary>
        private const int SilenceMilliseconds = 5000;

        /// <summary>Past any of these, of commands that wait for a tick or records for the editor, it ends.</summary>
        private const int MostCommands = 1000, MostWaitingBytes = 3 * EncodedRecord.MostBytes;

        private readonly ClientWebSocket socket = new ClientWebSocket();
        private readonly CancellationTokenSource silence = new CancellationTokenSource();
        private readonly Outbox outbox = new Outbox();
        private readonly List<Command> commands = new List<Command>();
        private readonly Action<string> warn;
        private volatile bool isOpen, isClosing;

        public EditorConnection(Action<string> warn) => this.warn = warn;

        public bool IsOpen => isOpen;

        /// <summary>Whether it is open, or ever was.</summary>
        public bool HasOpened { get; private set; }

        /// <summary>Null if none waits.</summary>
        public Command NextCommand()
        {
            lock (commands)
            {
                if (commands.Count == 0) return null;
                Command next = commands[0];
                commands.RemoveAt(0);
                return next;
            }
        }

        public void Accept(EncodedRecord record) => outbox.Add(record);

        public void Close() => isClosing = true;

        public void Dispose()
        {
            socket.Dispose();
            silence.Dispose();
        }

        /// <summary>Connects, and ends when the connection does. It throws if that fails or breaks.</summary>
        public async Task Run(Uri address)
        {
            // The address has the token, which a proxy of the system's must not see.
            socket.Options.Proxy = null;
            silence.CancelAfter(SilenceMilliseconds);

            // Mono does not heed the token while it waits for the answer to its handshake.
            await await Task.WhenAny(
                socket.ConnectAsync(address, silence.Token), Task.Delay(Timeout.Infinite, silence.Token));
            HasOpened = isOpen = true;
            Task sending = Send();
            try { await Receive(); }
            finally
            {
                isOpen = false;
                socket.Abort();
                await sending;
            }
        }

        private async Task Send()
        {
            bool isLast = false;
            while (isOpen && !isLast)
            {
                await Task.Delay(SendMilliseconds);
                isLast = isClosing;
                ArraySegment<byte> records = outbox.Take();
                if (records.Count > 0)
                    await socket.SendAsync(records, WebSocketMessageType.Binary, true, CancellationToken.None);
            }
            if (isOpen) await socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", CancellationToken.None);
        }

        private async Task Receive()
        {
            var part = new ArraySegment<byte>(new byte[1 << 16]);
            var message = new RecordEncoder();
            string fault = null;
            bool wasClosing = false;
            while (fault == null)
            {
                silence.CancelAfter(SilenceMilliseconds);
                WebSocketReceiveResult received = await socket.ReceiveAsync(part, silence.Token);

                // An editor that goes on talking, but does not answer the game's goodbye, is not waited for.
                if (received.MessageType == WebSocketMessageType.Close || wasClosing) return;
                wasClosing = isClosing;
                message.WriteBytes(part.Array, received.Count);
                if (message.Length > EncodedRecord.MostBytes)
                    fault = $"The editor has sent a command of more than {EncodedRecord.MostBytes >> 20} MB";
                else if (outbox.Length > MostWaitingBytes) fault = "The editor has stopped reading";
                else if (received.EndOfMessage)
                {
                    fault = Take(Encoding.UTF8.GetString(message.Bytes, 0, message.Length));
                    message.Clear();
                }
            }
            warn(fault + ", so the link is dropped.");
        }

        /// <summary>Keeps a command for the game's thread, and returns null, or else what is wrong.</summary>
        private string Take(string text)
        {
            // The time that a large edit takes to read is no silence of the editor's.
            silence.CancelAfter(Timeout.Infinite);
            Command command;
            try { command = new Command(text); }
            catch (FormatException) { return "The editor has sent something that is no command"; }
            if (command.Name == "beat") return null;
            lock (commands)
            {
                // Of the edits that wait, only the last matters, and each is large.
                if (command.Edit != null) commands.RemoveAll(earlier => earlier.Edit != null);
                commands.Add(command);
                bool isFull = commands.Count > MostCommands || commands.Sum(each => each.Length) > MostWaitingBytes;
                return isFull ? "The editor has sent too many commands since the last tick" : null;
            }
        }
    }
}
