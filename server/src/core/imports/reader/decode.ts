import { ENCODINGS, type Encoding, MAX_FILE_BYTES } from '@ajour/shared-domain/imports';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { UnreadableFile } from '../remark';
import { wordKey } from './headers';

const CENTRAL_EUROPEAN = /^(pl|cs|sk|hu|ro)\b|^(PLN|CZK|HUF|RON)$/i;

/** The one code page that a file may be in. With two candidates, short files are often misread. */
export function codePageFor(culture: string, currency: string): Encoding {
  return CENTRAL_EUROPEAN.test(culture) || CENTRAL_EUROPEAN.test(currency) ? 'windows-1250' : 'windows-1252';
}

function detected(bytes: Buffer, codePage: Encoding): Encoding {
  const includeEncodings = ['utf-8', 'utf-16-le', 'utf-16-be', codePage];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: MAX_FILE_BYTES });
  return ENCODINGS.find((name) => wordKey(name) === wordKey(encoding ?? '')) ?? codePage;
}

const PIECE_BYTES = 64 * 1024;

/** Each piece ends after a line or before a tag, so that no line end and no letter with its accent is cut in two. */
function* piecesOf(bytes: Buffer, encoding: Encoding): Iterable<string> {
  const decoder = iconv.getDecoder(encoding);
  let rest = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const text = decoder.write(bytes.subarray(at, at + PIECE_BYTES));
    const cut = Math.max(text.lastIndexOf('\n') + 1, text.lastIndexOf('<'));
    if (cut > 0) yield rest + text.slice(0, cut);
    rest = cut > 0 ? text.slice(cut) : rest + text;
  }
  yield rest + (decoder.end() ?? '');
}

function* tidied(pieces: Iterable<string>): Iterable<string> {
  let line = 1;
  for (const piece of pieces) {
    const text = piece
      .replace(/[\uFEFF\u200B]/g, '')
      .replace(/\r+\n?/g, (run) => (run.endsWith('\n') ? '\n' : '\n'.repeat(run.length)))
      // DOS ends a file with Ctrl-Z.
      .replaceAll('\x1a', '')
      .normalize();
    if (text.includes('\0')) throw new UnreadableFile('notText');
    const [sound = '', broken] = text.split('\uFFFD', 2);
    line += sound.split('\n').length - 1;
    if (broken !== undefined) throw new UnreadableFile('brokenCharacters', { line });
    yield text;
  }
}

/** The text comes in pieces, since a zip may hold 100 MB of XML. They can be read once. */
export function decode(
  bytes: Buffer,
  codePage: Encoding,
  chosen?: Encoding,
): { pieces: Iterable<string>; encoding: Encoding } {
  const encoding = chosen ?? detected(bytes, codePage);
  return { pieces: tidied(piecesOf(bytes, encoding)), encoding };
}
