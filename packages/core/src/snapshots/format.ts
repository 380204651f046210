import { ExtensionCodec, encode } from '@msgpack/msgpack';
import crc32 from 'crc-32';
import { invalid, isRecord, show } from '../messages/show.js';
import { decode } from './decode.js';
import type { Data, State } from './state.js';

const SNAPSHOT_VERSION = 1;

/** The header is four little-endian 32-bit words: "BGYM", the version, the body's length and the body's CRC-32. */
const MAGIC = 0x4d594742;
const HEADER_BYTES = 16;
const MOST_BYTES = 4e9;

/** What a snapshot says: whose it is, how that was set up, and its state. */
export type Snapshot = {
  readonly kind: 'agent' | 'env' | 'decisions';
  readonly id: string;
  /** How many times the layout of its options and state had changed; 0 if left out. */
  readonly revision?: number | undefined;
  readonly options: State;
  readonly state: State;
};

function typedArrayCodec(): ExtensionCodec {
  const codec = new ExtensionCodec();
  [Float64Array, Int32Array].forEach((Type, type) => {
    codec.register({
      type,
      encode: (value) =>
        value instanceof Type ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
      // The copy aligns the numbers and frees them from the caller's bytes.
      decode: (bytes) => new Type(new Uint8Array(bytes).buffer),
    });
  });
  return codec;
}

/** Slightly more than plain data takes, so that the encoder need not double a large buffer again and again. */
function roughSize(data: Data): number {
  if (ArrayBuffer.isView(data)) return data.byteLength + 32;
  return typeof data === 'object' && data
    ? Object.values(data).reduce<number>((sum, entry) => sum + roughSize(entry), 32)
    : 48;
}

export function writeSnapshot(snapshot: Snapshot): Uint8Array {
  const size = roughSize(snapshot);
  if (size > MOST_BYTES) throw invalid('snapshot', 'its size', `at most ${MOST_BYTES} bytes`, size);
  // As an integer, −0 would come back as 0.
  const body = encode(snapshot, {
    extensionCodec: typedArrayCodec(),
    ignoreUndefined: true,
    forceIntegerToFloat: true,
    initialBufferSize: size,
  });
  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(bytes.buffer);
  [MAGIC, SNAPSHOT_VERSION, body.length, crc32.buf(body)].forEach((word, at) => {
    header.setUint32(at * 4, word, true);
  });
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

const named = (kind: unknown): string => (kind === 'decisions' ? 'decisions' : `an ${show(kind)}`);

/** Checks the header, the checksum and the kind. The options and the state are for the caller to check. */
export function readSnapshot(bytes: Uint8Array, kind: Snapshot['kind']): Snapshot {
  const snapshot = decodeBody(checkedBody(bytes));
  if (!isRecord(snapshot) || typeof snapshot.id !== 'string' || !isRecord(snapshot.options)) {
    throw invalid('snapshot', 'the body', 'an object with an id and options', snapshot);
  }
  if (snapshot.kind !== kind) throw new RangeError(`snapshot: it holds ${named(snapshot.kind)}, not ${named(kind)}`);
  const { revision = 0 } = snapshot;
  if (!Number.isInteger(revision) || Number(revision) < 0) throw invalid('snapshot', 'revision', 'a count', revision);
  return snapshot as Snapshot;
}

function decodeBody(body: Uint8Array): unknown {
  try {
    return decode(body, typedArrayCodec());
  } catch (cause) {
    throw new RangeError(`snapshot: its body is malformed: ${(cause as Error).message}`, { cause });
  }
}

function checkedBody(bytes: Uint8Array): Uint8Array {
  if (!ArrayBuffer.isView(bytes)) throw invalid('snapshot', 'the input', 'a Uint8Array', bytes);
  if (bytes.byteLength < HEADER_BYTES) throw new RangeError(`snapshot: it is cut off after ${bytes.byteLength} bytes`);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  if (header.getUint32(0, true) !== MAGIC) throw new RangeError('snapshot: these bytes are not a bayesgym snapshot');
  const version = header.getUint32(4, true);
  if (version !== SNAPSHOT_VERSION) {
    const advice = version > SNAPSHOT_VERSION ? 'is newer than' : 'is not';
    throw new RangeError(
      `snapshot: format version ${version} ${advice} version ${SNAPSHOT_VERSION}, which this release reads`,
    );
  }
  const length = HEADER_BYTES + header.getUint32(8, true);
  if (bytes.byteLength !== length) {
    const fault = bytes.byteLength < length ? 'is cut off' : 'runs on past its end';
    throw new RangeError(`snapshot: it ${fault}, with ${bytes.byteLength} bytes instead of ${length}`);
  }
  const body = new Uint8Array(bytes.buffer, bytes.byteOffset + HEADER_BYTES, length - HEADER_BYTES);
  if (crc32.buf(body) !== header.getInt32(12, true))
    throw new RangeError('snapshot: it was altered; the checksum is wrong');
  return body;
}
