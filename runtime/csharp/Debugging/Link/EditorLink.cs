using System;
using System.Net.WebSockets;
using System.Threading.Tasks;

namespace Deadwood.Debugging
{
    /// <summary>
    /// The game's side of the link. It connects and reconnects in the background, so the game only ever touches two
    /// queues.
    /// </summary>
    internal sealed class EditorLink
    {
        private const int RetryMilliseconds = 500;

        private readonly Uri address;
        private readonly Action<string> warn;
        private volatile EditorConnection connection;
        private volatile bool isClosed;

        public EditorLink(string text, Action<string> warn)
        {
            // The error leaves the text out, since that has the token.
            bool isUri = Uri.TryCreate(text.Trim(), UriKind.Absolute, out address);
            if (!isUri || (address.Scheme != "ws" && address.Scheme != "wss"))
            {
                throw new ArgumentException(
                    "This is not the editor's address, which looks like ws://127.0.0.1:7341/TOKEN. Copy it again.");
            }
            this.warn = warn;
            Task.Run(() => KeepConnecting());
        }

        /// <summary>The connection that is open, or null. After a reconnection it is another.</summary>
        public EditorConnection Open
        {
            get
            {
                EditorConnection current = connection;
                return current != null && current.IsOpen ? current : null;
            }
        }

        /// <summary>What waits is still sent, in the background.</summary>
        public void Close()
        {
            isClosed = true;
            connection?.Close();
        }

        /// <summary>
        /// Whether something has answered, and said no. If nothing listens, the socket's error is the cause.
        /// </summary>
        private static bool IsRefusal(Exception failure) =>
            failure is WebSocketException && failure.InnerException == null;

        private async Task KeepConnecting()
        {
            bool hasBeenRefused = false;
            while (true)
            {
                using (var next = new EditorConnection(warn))
                {
                    connection = next;
                    if (isClosed) return;
                    try { await next.Run(address); }
                    catch (Exception failure)
                    {
                        // The editor need not be running, so any other failure is no news.
                        bool isRefused = !next.HasOpened && IsRefusal(failure);
                        if (isRefused && !hasBeenRefused)
                            warn($"The editor at {address.Authority} has refused this game. Copy its address again.");
                        hasBeenRefused |= isRefused;
                    }
                    if (next.HasOpened) hasBeenRefused = false;
                }
                await Task.Delay(RetryMilliseconds);
            }
        }
    }
}
