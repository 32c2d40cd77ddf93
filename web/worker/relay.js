// The relay as a Cloudflare Worker: it checks a join, and hands it to the Durable Object of its room.
import {SEATS, addressOf, refuse} from './protocol.js';

export {Address} from './address.js';
export {Room} from './room.js';

/** @type {ExportedHandler<import('./protocol.js').Env>} */
export default {
  async fetch(request, env) {
    const {pathname, searchParams} = new URL(request.url);
    if (pathname === '/healthz') return new Response('ok\n');
    if (request.headers.get('Upgrade')?.toLowerCase() !== 'websocket') {
      return new Response('This is a relay for Two-Up. It speaks only WebSocket.\n', {status: 426});
    }
    if (!await env.ADDRESS.getByName(addressOf(request)).attempt()) return refuse('busy');
    const [code, seat, token] = ['room', 'seat', 'token'].map((name) => searchParams.get(name) ?? '');
    if (!/^TWUP-[A-HJ-NP-Z2-9]{4}$/.test(code) || !SEATS.includes(seat) || !/^[\w-]{16,64}$/.test(token)) {
      return refuse('bad_request');
    }
    return env.ROOM.getByName(code).fetch(request);
  },
};
