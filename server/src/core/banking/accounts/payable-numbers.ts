import type { ProblemCode } from '@ajour/shared-domain/api';
import { electronicFormatIBAN, friendlyFormatIBAN, isValidBBAN, isValidIBAN } from 'ibantools';
import type { Account } from './access';

/** An account's number in the forms that a payer needs. */
export interface PayableNumber {
  /** As people write it where the currency is at home. */
  written: string;
  /** Without spacing, for a bank's form or a QR code. */
  compact: string;
}

function norwegian(digits: string): PayableNumber {
  return { written: digits.replace(/^(\d{4})(\d\d)/, '$1.$2.'), compact: digits };
}

function polish(digits: string): PayableNumber {
  return { written: digits.replace(/(?<=^\d\d(\d{4})*)(?=\d)/g, ' '), compact: digits };
}

function bankNumber(number: string, currency: string): PayableNumber | ProblemCode {
  const compact = (electronicFormatIBAN(number) ?? '').replace(/[.\s]/g, '');
  if (currency === 'NOK' && /^\d+$/.test(compact))
    return isValidBBAN(compact, 'NO') ? norwegian(compact) : 'badNorwegianAccount';
  if (currency === 'PLN' && /^\d+$/.test(compact))
    return isValidIBAN(`PL${compact}`) ? polish(compact) : 'badPolishAccount';
  // Ajour knows no check for the domestic numbers of other countries.
  if (currency !== 'EUR' && /^\d{5,}$/.test(compact)) return { written: number, compact };

  if (!isValidIBAN(compact)) return 'badIban';
  if (currency === 'NOK' && compact.startsWith('NO')) return norwegian(compact.slice(4));
  if (currency === 'PLN' && compact.startsWith('PL')) return polish(compact.slice(2));
  return { written: friendlyFormatIBAN(compact) ?? compact, compact };
}

function vippsNumber(number: string): PayableNumber | ProblemCode {
  const compact = number.replace(/[#\s]/g, '');
  return /^\d{3,8}$/.test(compact) ? { written: compact, compact } : 'badVippsNumber';
}

/** The number to pay to, or what is wrong with it. Undefined for an account that has none that can be paid to. */
export function payableNumber(
  { kind, number }: Pick<Account, 'kind' | 'number'>,
  currency: string,
): PayableNumber | ProblemCode | undefined {
  if (!number) return undefined;
  if (kind === 'bank') return bankNumber(number, currency);
  return kind === 'vipps' ? vippsNumber(number) : undefined;
}
