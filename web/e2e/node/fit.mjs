// Reads a FIT file from standard input with Garmin's own decoder, and prints its messages as JSON.
import {buffer} from 'node:stream/consumers';
import {Decoder, Stream} from '@garmin/fitsdk';

const bytes = await buffer(process.stdin);
if (!new Decoder(Stream.fromBuffer(bytes)).checkIntegrity()) throw new Error('the header, size or CRC is wrong');
const {messages, errors} = new Decoder(Stream.fromBuffer(bytes)).read();
if (errors.length > 0) throw errors[0];
console.log(JSON.stringify(messages));
