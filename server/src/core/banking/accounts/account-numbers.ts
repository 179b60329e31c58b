const SHORTEST = 5;

/** An account or phone number without its spacing. Null for a masked number, a row of zeros, or anything else. */
export function accountKey(written: string | null): string | null {
  const key = written?.toUpperCase().replace(/[\s.'+#-]/g, '') ?? '';
  const isNumber = /^([A-Z]{2}\d\d[A-Z]{0,4})?\d+[A-Z]?\d*$/.test(key) && !/XX/.test(key);
  return isNumber && key.length >= SHORTEST && key.length <= 34 && /[1-9]/.test(key) ? key : null;
}

/** An IBAN ends in the domestic number, which one file may give and another not. */
export function isSameAccount(one: string, other: string): boolean {
  const domestic = (number: string): string =>
    number
      .toUpperCase()
      .replace(/[^A-Z\d]/g, '')
      .replace(/^[A-Z]{2}\d\d[A-Z]*/, '')
      .replace(/^0+/, '');
  const [shorter = '', longer = ''] = [domestic(one), domestic(other)].sort((a, b) => a.length - b.length);
  return shorter === longer || (shorter.length > SHORTEST && longer.endsWith(shorter));
}
