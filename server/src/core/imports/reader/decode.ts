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

export function decode(bytes: Buffer, codePage: Encoding, chosen?: Encoding): { text: string; encoding: Encoding } {
  const encoding = chosen ?? detected(bytes, codePage);
  const text = iconv
    .decode(bytes, encoding)
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/\r+\n?/g, (run) => (run.endsWith('\n') ? '\n' : '\n'.repeat(run.length)))
    // DOS ends a file with Ctrl-Z.
    .replaceAll('\x1a', '')
    .normalize();
  if (text.includes('\0')) throw new UnreadableFile('notText');
  if (text.includes('\uFFFD'))
    throw new UnreadableFile('brokenCharacters', { line: text.slice(0, text.indexOf('\uFFFD')).split('\n').length });
  return { text, encoding };
}
