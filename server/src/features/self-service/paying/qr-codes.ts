import { type Money, toAmount } from '@ajour/shared-domain/money';
import { encode } from 'uqr';

export interface Transfer {
  name: string;
  /** An IBAN for EPC, and 26 digits for ZBP. */
  number: string;
  amount: Money | null;
  /** A structured reference, which takes the place of the message. */
  reference?: string | undefined;
  message: string;
}

export interface QrCode {
  payload: string;
  image: string;
}

const EPC_BYTES = 331;

/** A line break or a bar in a name would start another field. */
function cut(text: string, length: number): string {
  return [...text.replace(/[|\s\p{Cc}]+/gu, ' ')].slice(0, length).join('').trim();
}

/** The European Payments Council's code for a transfer in euros, in UTF-8. */
export function epcPayload({ name, number, amount, reference = '', message }: Transfer): string {
  const sum = amount === null ? '' : `EUR${toAmount(amount).toFixed(2)}`;
  const text = reference ? '' : cut(message, 140);
  const lines = (nameLength: number): string =>
    ['BCD', '002', '1', 'SCT', '', cut(name, nameLength), number, sum, '', reference, text].join('\n').trimEnd();
  let nameLength = 70;
  while (nameLength > 1 && Buffer.byteLength(lines(nameLength)) > EPC_BYTES) nameLength -= 1;
  return lines(nameLength);
}

export const ZBP_TITLE_LENGTH = 32;

/** The Polish Bank Association's code for a transfer in złoty. With an amount of zero, the payer types one. */
export function zbpPayload({ name, number, amount, message }: Transfer): string {
  const grosze = String(amount ?? 0).padStart(6, '0');
  return ['', 'PL', number, grosze, cut(name, 20), cut(message, ZBP_TITLE_LENGTH), '', '', ''].join('|');
}

/** Black on white in either theme, since not every bank's app reads an inverted code. */
export function qrCodeOf(payload: string, ecc: 'L' | 'M'): QrCode {
  const { data, size } = encode(payload, { ecc, border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<rect width="${size}" height="${size}" fill="white"/><path d="${modules}"/></svg>`;
  return { payload, image: `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}` };
}

/** The code that the banks of this currency read, if they have one. */
export function bankQrCode(currency: string, transfer: Transfer): QrCode | null {
  if (currency === 'EUR') return qrCodeOf(epcPayload(transfer), 'M');
  return currency === 'PLN' && /^\d{26}$/.test(transfer.number) ? qrCodeOf(zbpPayload(transfer), 'L') : null;
}
