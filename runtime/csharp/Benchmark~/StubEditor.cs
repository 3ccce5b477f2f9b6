using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Security.Cryptography;
using System.Text;
using System.Threading;

namespace Deadwood.Benchmark
{
    /// <summary>Takes one game's link on loopback, and throws its records away. Mono has no WebSocket server.</summary>
    internal sealed class StubEditor : IDisposable
    {
        private const string KeyHeader = "Sec-WebSocket-Key:", KeySuffix = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

        private readonly TcpListener listener = new TcpListener(IPAddress.Loopback, 0);
        private Socket game;
        private long received;

        public StubEditor() => listener.Start();

        public string Address => $"ws://{listener.LocalEndpoint}/benchmark";

        /// <summary>How many bytes the game has sent.</summary>
        public long Received => Interlocked.Read(ref received);

        /// <summary>Waits until the game has connected.</summary>
        public void Accept()
        {
            game = listener.AcceptSocket();
            var request = new StreamReader(new NetworkStream(game));
            string key = "";
            for (string line = request.ReadLine(); line.Length > 0; line = request.ReadLine())
            {
                if (line.StartsWith(KeyHeader, StringComparison.Ordinal)) key = line.Substring(KeyHeader.Length).Trim();
            }
            byte[] answer = SHA1.Create().ComputeHash(Encoding.ASCII.GetBytes(key + KeySuffix));
            game.Send(Encoding.ASCII.GetBytes(
                "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + $"Sec-WebSocket-Accept: {Convert.ToBase64String(answer)}\r\n\r\n"));
            new Thread(Drain) { IsBackground = true }.Start();
        }

        /// <summary>Sends a command of fewer than 126 ASCII characters, as one text frame.</summary>
        public void Send(string command)
        {
            game.Send(new[] { (byte)0x81, (byte)command.Length });
            game.Send(Encoding.ASCII.GetBytes(command));
        }

        public void Dispose()
        {
            game.Dispose();
            listener.Stop();
        }

        private void Drain()
        {
            var buffer = new byte[1 << 16];
            try
            {
                for (int count = 1; count > 0; Interlocked.Add(ref received, count)) count = game.Receive(buffer);
            }
            catch (Exception ended) when (ended is SocketException || ended is ObjectDisposedException)
            {
                // One side or the other has hung up.
            }
        }
    }
}
