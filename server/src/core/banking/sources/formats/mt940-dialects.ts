import { labelledWords } from '../labels';
import type { Reported } from './format';

type Words = Pick<Reported, 'payer' | 'payerAccount' | 'text' | 'reference' | 'label' | 'isReturn'>;

const SUBFIELD_LENGTH = 27;

/** Who paid and what they wrote, from an entry's `:86:` and from the second line of its `:61:`. */
export function dialectWords(lines: readonly string[], extra: string): Words {
  // A line may break inside a word or a code.
  const joined = lines.join('');
  return numbered(joined) ?? slashed(joined, extra) ?? mBank(joined) ?? freeText(lines, extra);
}

/** German banks mark subfields `?20`, and Polish ones `~20`, `^20` or `<20`. Triodos has `>20`. */
function numbered(joined: string): Words | undefined {
  const mark = /^\s*(?:\d{3}\s*)?([?~^<>])\d\d/.exec(joined)?.[1];
  if (!mark) return undefined;
  const subfields = joined.split(new RegExp(`\\${mark}(?=\\d\\d)`)).slice(1);
  // A Polish bank fills an empty subfield with a byte that reads as a no-break space or a dot above.
  const at = (codes: RegExp): string =>
    subfields
      .filter((one) => codes.test(one))
      .map((one) => one.slice(2).replace(/[\u00a0˙]/g, ''))
      .join('');
  const label = at(/^00/);
  if (mark === '>') return { text: at(/^2\d/), payerAccount: at(/^10/) };
  if (mark !== '?') {
    // A name goes on in the next subfield. One that ended early is followed there by the address.
    const payer = [
      ['32', '33'],
      ['27', '28'],
    ]
      .map((codes) =>
        codes
          .map((code) => at(new RegExp(`^${code}`)).padEnd(SUBFIELD_LENGTH))
          .join('')
          .trim(),
      )
      .find(Boolean);
    return { label, text: at(/^2[0-5]/), payer: payer ?? null, payerAccount: at(/^38/) || at(/^31/) };
  }
  const purpose = at(/^(2\d|6[0-3])/);
  const keyed = (key: string): string | undefined =>
    new RegExp(`${key}\\+(.*?)(?=(?:EREF|KREF|MREF|CRED|DEBT|SVWZ|ABWA|ABWE|IBAN|BIC|COAM|OAMT)\\+|$)`).exec(
      purpose,
    )?.[1];
  return { label, text: keyed('SVWZ') ?? purpose, payer: at(/^3[23]/), payerAccount: at(/^31/) };
}

const CODE_WORDS =
  'EREF|MARF|CSID|CNTP|REMI|PURP|ULTC|ULTD|RTRN|PREF|ORDP|BENM|NAME|ADDR|ISDT|TRTP|IBAN|BIC|TRCD|ACCW|ID';

/** ING, Rabobank and ABN AMRO write `/CODE/value`. */
function slashed(written: string, extra: string): Words | undefined {
  // A line that breaks inside a code word may be padded with spaces.
  const joined = written.replace(/(?<=\/)[A-Z ]{2,70}(?=\/)/g, (word) => {
    const whole = word.replaceAll(' ', '');
    return new RegExp(`^(${CODE_WORDS}|USTD|STRD)$`).test(whole) ? whole : word;
  });
  if (!new RegExp(`^\\s*/(${CODE_WORDS})/`).test(joined)) return undefined;
  const at = (code: string): string | undefined =>
    new RegExp(`/${code}/(.*?)(?=/+(?:${CODE_WORDS})/|/*\\s*$)`).exec(joined)?.[1];
  const [account, , name] = at('CNTP')?.split('/') ?? [];
  const [, reference, text] = /^(?:STRD\/\w+\/(.*)|(?:USTD\/\/)?(.*))$/.exec(at('REMI') ?? '') ?? [];
  return {
    payer: name ?? at('NAME') ?? null,
    payerAccount: account ?? at('IBAN') ?? extra,
    text: text ?? null,
    reference: reference ?? null,
    isReturn: at('RTRN') !== undefined,
  };
}

function mBank(joined: string): Words | undefined {
  const at = (label: string): string | null =>
    new RegExp(`(?:^|;)\\s*(?:${label}):(.*?)(?=;\\s*[A-Z. ]{2,12}:|$)`).exec(joined)?.[1] ?? null;
  const payer = at('OD|DLA');
  return payer === null
    ? undefined
    : { label: joined.split(';')[0] ?? null, payer, payerAccount: at('Z RACH\\.|NA RACH\\.'), text: at('TYT\\.') };
}

/** Other banks write labels, or open the text with the other party's account and name. */
function freeText(lines: readonly string[], extra: string): Words {
  const text = lines
    .map((line, at) => (line.length >= 65 - (at === 0 ? 4 : 0) && line.length <= 65 ? line : `${line} `))
    .join('')
    .replace('/NAAM:', ' NAAM:');
  const labelled = labelledWords([text]);
  if (labelled.payer) return { ...labelled, text: labelled.text ?? text };
  const [, account, first = ''] = /^\s*([A-Z]{2}\d\d[A-Z]{4}\d{10}|\d{9,10}) (.*)/.exec(lines[0] ?? '') ?? [];
  // ASN and SNS give the name twice, which shows where it ends.
  const isNamed = account !== undefined && extra !== '' && first.trim() === extra;
  return isNamed
    ? { payer: extra, payerAccount: account, text: lines.slice(1).join(' ') }
    : { payerAccount: account ?? null, text: text.replace(account ?? '', '') };
}
