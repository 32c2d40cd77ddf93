// The real PeerJS server from npm, on a free loopback port. Prints its signal_url.
import {PeerServer} from 'peer';

PeerServer({host: '127.0.0.1', port: 0, path: '/'}, (server) => {
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`ws://127.0.0.1:${port}/peerjs`);
});
process.stdin.on('end', () => process.exit()).resume();
