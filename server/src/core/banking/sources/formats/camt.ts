import { type IsoDate, isIsoDate } from '@ajour/shared-domain/dates';
import { type Money, money, sum } from '@ajour/shared-domain/money';
import { UnreadableFile } from '#core/imports';
import { type AccountReport, assertWithinRows, decimalAmount, type Format, type Reported } from './format';
import { readXml, type XmlElement } from './xml-tree';

/** What each of the three messages calls one account's part. */
const LAYOUTS: Record<string, string> = { Rpt: 'camt.052', Stmt: 'camt.053', Ntfctn: 'camt.054' };

/** ISO 20022's account report, statement and notification, from version .02 on. */
export const camt: Format = {
  name: 'camt',
  recognises: (head) => /^\W*</.test(head.replace(/^[^<]{0,4}/, '')) && /BkToCstmr|camt\.05[234]/.test(head),
  codePage(head) {
    const named = /^[^>]*encoding=["']([\w-]+)/.exec(head)?.[1]?.toLowerCase();
    return named === 'windows-1250' || named === 'iso-8859-2' ? named : 'windows-1252';
  },
  read(pieces) {
    const reports: AccountReport[] = [];
    let [entries, currencies, count] = [[] as Reported[], new Set<string>(), 0];
    readXml(pieces, (element) => {
      const layout = Object.hasOwn(LAYOUTS, element.name) ? LAYOUTS[element.name] : undefined;
      if (element.name === 'Ntry') {
        const read = entriesOf(element);
        count += read.length;
        assertWithinRows(count);
        for (const entry of read) entries.push(entry);
        currencies.add(element.first('Amt')?.currency ?? '');
      } else if (layout) {
        reports.push({ layout, entries, ...headingOf(element, currencies) });
        [entries, currencies] = [[], new Set()];
      }
      return element.name === 'Ntry' || layout !== undefined;
    });
    return reports;
  },
};

/** The date in the first of these elements that has one. */
function dateAt(element: XmlElement, ...paths: string[]): IsoDate | undefined {
  let written: string | undefined;
  for (const path of paths) for (const found of element.all(path)) written ||= found.textAt('Dt', 'DtTm') ?? found.text;
  if (!written) return undefined;
  if (!isIsoDate(written.slice(0, 10))) throw new UnreadableFile('unreadableDate', { value: written.slice(0, 40) });
  return written.slice(0, 10);
}

function signed(amount: XmlElement | undefined, indicator: string | null): Money {
  if (indicator !== 'CRDT' && indicator !== 'DBIT')
    throw new UnreadableFile('unreadableAmount', { value: `${amount?.text ?? ''} ${indicator ?? ''}`.slice(0, 40) });
  return money(decimalAmount(amount?.text ?? '') * (indicator === 'DBIT' ? -1 : 1) + 0);
}

function headingOf(report: XmlElement, ofEntries: ReadonlySet<string>): Omit<AccountReport, 'layout' | 'entries'> {
  const balance = (...codes: string[]): AccountReport['opening'] => {
    const found = codes.flatMap((code) => report.all('Bal').filter((one) => one.textAt('Tp/CdOrPrtry/Cd') === code))[0];
    const date = found && dateAt(found, 'Dt');
    return found && date ? { date, amount: signed(found.first('Amt'), found.textAt('CdtDbtInd')) } : undefined;
  };
  const [from, to] = [dateAt(report, 'FrToDt/FrDtTm'), dateAt(report, 'FrToDt/ToDtTm')];
  const currencies = [...ofEntries].filter(Boolean);
  return {
    account: report.textAt('Acct/Id/IBAN', 'Acct/Id/Othr/Id'),
    currency: currencies.join('/') || (report.textAt('Acct/Ccy') ?? report.first('Bal/Amt')?.currency ?? null),
    opening: balance('OPBD', 'PRCD'),
    closing: balance('CLBD'),
    period: from && to && from <= to ? { from, to } : undefined,
  };
}

type Words = Pick<Reported, 'payer' | 'payerAccount' | 'text' | 'reference'>;

const pathsOf = (party: string): Record<'name' | 'account', string[]> => ({
  name: [`RltdPties/${party}/Nm`, `RltdPties/${party}/Pty/Nm`],
  account: [`RltdPties/${party}Acct/Id/IBAN`, `RltdPties/${party}Acct/Id/Othr/Id`],
});
const PARTIES = { Dbtr: pathsOf('Dbtr'), Cdtr: pathsOf('Cdtr') };

/** The other party is the debtor of money in and the creditor of money out. A reversal keeps the parties of what it reverses. */
function wordsOfDetail(detail: XmlElement, party: keyof typeof PARTIES): Words {
  return {
    payer: detail.textAt(...PARTIES[party].name),
    payerAccount: detail.textAt(...PARTIES[party].account),
    text:
      detail
        .all('RmtInf/Ustrd')
        .map(({ text }) => text)
        .join(' ') || detail.textAt('AddtlTxInf'),
    reference: detail.textAt('RmtInf/Strd/CdtrRefInf/Ref'),
  };
}

/** The entry's details where they add up to it, and otherwise the entry itself. */
function entriesOf(entry: XmlElement): Reported[] {
  const [amountElement, indicator] = [entry.first('Amt'), entry.textAt('CdtDbtInd')];
  const amount = signed(amountElement, indicator);
  const isPending = entry.textAt('Sts', 'Sts/Cd') !== 'BOOK';
  const date = dateAt(entry, 'BookgDt', 'ValDt');
  if (!date && isPending) return [];
  if (!date) throw new UnreadableFile('unreadableDate', { value: '' });
  const isReversal = ['true', '1'].includes(entry.textAt('RvslInd') ?? '');
  const bankId = entry.textAt('AcctSvcrRef');
  const whole: Reported = {
    date,
    amount,
    bankId,
    isPending,
    isReturn: isReversal,
    label: entry.textAt('AddtlNtryInf'),
  };

  const details = entry.all('NtryDtls/TxDtls');
  const amounts = details.map((detail) => {
    const own = [detail.first('Amt'), detail.first('AmtDtls/TxAmt/Amt')].find(
      (one) => one && one.currency === amountElement?.currency,
    );
    return details.length === 1 ? amount : own ? signed(own, detail.textAt('CdtDbtInd') ?? indicator) : undefined;
  });
  if (amounts.includes(undefined) || sum(amounts as Money[]) !== amount || details.length === 0) return [whole];

  const batch = { bankId, key: bankId ?? `${date} ${amount}`, date, total: amount };
  return details.map((detail, index) => {
    const own = amounts[index] as Money;
    const isReturn = isReversal || detail.all('RtrInf').length > 0;
    const [usual, other] = own > 0 !== isReversal ? (['Dbtr', 'Cdtr'] as const) : (['Cdtr', 'Dbtr'] as const);
    const read = wordsOfDetail(detail, usual);
    const words = read.payer || !isReturn ? read : wordsOfDetail(detail, other);
    const ownId = detail.textAt('Refs/AcctSvcrRef');
    const isBare = details.length === 1 && !words.payer && !words.text && !words.reference;
    return {
      ...whole,
      ...words,
      amount: own,
      isReturn,
      text: words.text ?? (details.length === 1 ? whole.label : null) ?? null,
      bankId: details.length === 1 ? (bankId ?? ownId) : ownId,
      ...(isBare ? {} : { batch }),
    };
  });
}
