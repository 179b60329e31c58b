import { crc32, inflateSync } from 'node:zlib';

export interface ImageFacts {
  contentType: 'image/png' | 'image/jpeg';
  width: number;
  height: number;
}

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const PNG_PALETTE = 3;
const CHANNELS_OF_COLOUR_TYPE: Record<number, number> = { 0: 1, 2: 3, [PNG_PALETTE]: 1, 4: 2, 6: 4 };
const LAST_PNG_FILTER = 4;
/** Each pass over the pixels has its first column and row, and its steps across and down. */
const PLAIN = [[0, 0, 1, 1]] as const;
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** The frames that every PDF reader shows: baseline, extended and progressive. */
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];
const JPEG_SCAN = 0xffda;
const JPEG_END = Buffer.from('ffd9', 'hex');

function inspectPng(bytes: Buffer, largestSide: number): ImageFacts | undefined {
  const chunks: { type: string; data: Buffer }[] = [];
  for (let at = PNG_SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return undefined;
    chunks.push({ type: bytes.toString('latin1', at + 4, at + 8), data: bytes.subarray(at + 8, end) });
    at = end + 4;
  }
  const dataOf = (name: string): Buffer =>
    Buffer.concat(chunks.flatMap(({ type, data }) => (type === name ? [data] : [])));
  const head = dataOf('IHDR');
  const [width, height, colourType] = [head.readUInt32BE(0), head.readUInt32BE(4), head.readUInt8(9)];
  const facts = { contentType: 'image/png', width, height } as const;
  if (Math.max(width, height) > largestSide) return facts;
  const bitsPerPixel = head.readUInt8(8) * (CHANNELS_OF_COLOUR_TYPE[colourType] ?? 0);
  if (head.length !== 13 || bitsPerPixel === 0 || (colourType === PNG_PALETTE && dataOf('PLTE').length === 0))
    return undefined;

  const pixels = inflateSync(dataOf('IDAT'), { maxOutputLength: (width + 8) * (height + 8) * 9 });
  let at = 0;
  for (const [column, row, across, down] of head.readUInt8(12) ? INTERLACED : PLAIN) {
    const length = Math.ceil((Math.ceil((width - column) / across) * bitsPerPixel) / 8);
    for (let y = row; y < height && length > 0; y += down, at += 1 + length)
      if (pixels.readUInt8(at) > LAST_PNG_FILTER) return undefined;
  }
  return at === pixels.length ? facts : undefined;
}

function inspectJpeg(bytes: Buffer): ImageFacts | undefined {
  let facts: ImageFacts | undefined;
  let at = 2;
  for (; bytes.readUInt16BE(at) !== JPEG_SCAN; at += 2 + bytes.readUInt16BE(at + 2)) {
    if (bytes.readUInt8(at) !== 0xff) return undefined;
    if (JPEG_FRAMES.includes(bytes.readUInt16BE(at)) && [1, 3, 4].includes(bytes.readUInt8(at + 9)))
      facts = { contentType: 'image/jpeg', height: bytes.readUInt16BE(at + 5), width: bytes.readUInt16BE(at + 7) };
  }
  return bytes.includes(JPEG_END, at) ? facts : undefined;
}

/**
 * What a whole PNG or JPEG is, and undefined for anything else. The PDF library copies a damaged image without a word.
 * The pixels of one that is larger than `largestSide` are not unpacked, so the caller must refuse it.
 */
export function inspectImage(bytes: Buffer, largestSide: number): ImageFacts | undefined {
  try {
    const isPng = bytes.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE);
    if (!isPng && bytes.readUInt16BE(0) !== 0xffd8) return undefined;
    const facts = isPng ? inspectPng(bytes, largestSide) : inspectJpeg(bytes);
    return facts && facts.width * facts.height > 0 ? facts : undefined;
  } catch {
    // It ends too early, or its pixels do not unpack.
    return undefined;
  }
}
