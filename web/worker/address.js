import {DurableObject} from 'cloudflare:workers';
import {spend} from './protocol.js';

/**
 * What one client address has used: its join attempts and its open rooms.
 * @extends {DurableObject<import('./protocol.js').Env>}
 */
export class Address extends DurableObject {
  /** Counts one join attempt, and tells whether it is allowed. */
  async attempt() {
    /** @type {import('./protocol.js').Bucket} */
    const joins = this.ctx.storage.kv.get('joins') ?? {spent: 0, atMs: 0};
    if (!spend(joins, 1, this.env.JOINS_PER_MINUTE / 60, this.env.JOINS_PER_MINUTE)) return false;
    this.ctx.storage.kv.put('joins', joins);
    await this.#forgetLater();
    return true;
  }

  /**
   * Counts a new room, unless this address has its share.
   * @param {string} id
   */
  openRoom(id) {
    const others = this.#rooms().filter((room) => room !== id);
    if (others.length >= this.env.ROOMS_PER_ADDRESS) return false;
    this.ctx.storage.kv.put('rooms', [...others, id]);
    return true;
  }

  /** @param {string} id */
  async endRoom(id) {
    this.ctx.storage.kv.put('rooms', this.#rooms().filter((room) => room !== id));
    await this.#forgetLater();
  }

  async alarm() {
    if (this.#rooms().length === 0) await this.ctx.storage.deleteAll();
  }

  /** @returns {string[]} */
  #rooms() {
    return this.ctx.storage.kv.get('rooms') ?? [];
  }

  // After a minute the bucket of attempts is empty again, so nothing is lost with it.
  #forgetLater() {
    return this.ctx.storage.setAlarm(Date.now() + 60000);
  }
}
