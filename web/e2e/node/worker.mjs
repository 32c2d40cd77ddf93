// web/worker in Miniflare, set up from its own wrangler.toml. Prints its relay_url. Arguments override vars: NAME=NUMBER.
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {Miniflare} from 'miniflare';
import {parse} from 'smol-toml';

/**
 * @typedef {object} Wrangler
 * @property {string} main
 * @property {string} compatibility_date
 * @property {Record<string, number>} vars
 * @property {{bindings: {name: string, class_name: string}[]}} durable_objects
 * @property {{new_sqlite_classes: string[]}[]} migrations
 */

const folder = fileURLToPath(new URL('../../worker/', import.meta.url));
const config = /** @type {Wrangler} */ (/** @type {unknown} */ (parse(readFileSync(`${folder}wrangler.toml`, 'utf8'))));
const overrides = process.argv.slice(2).map((pair) => pair.split('=')).map(([name, value]) => [name, Number(value)]);
const sqliteClasses = config.migrations.flatMap((migration) => migration.new_sqlite_classes);

const miniflare = new Miniflare({
  host: '127.0.0.1',
  port: 0,
  cf: false,
  modules: true,
  modulesRoot: folder,
  modulesRules: [{type: 'ESModule', include: ['**/*.js']}],
  scriptPath: folder + config.main,
  compatibilityDate: config.compatibility_date,
  bindings: {...config.vars, ...Object.fromEntries(overrides)},
  durableObjects: Object.fromEntries(config.durable_objects.bindings.map(({name, class_name: className}) =>
    [name, {className, useSQLite: sqliteClasses.includes(className)}])),
});
console.log(`ws://${(await miniflare.ready).host}/relay`);
process.stdin.on('end', () => miniflare.dispose().finally(() => process.exit())).resume();
