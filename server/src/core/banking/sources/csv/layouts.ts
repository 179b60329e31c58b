import { type ColumnIndexes, type Field, wordKey } from '#core/imports';

export type RowType = 'payment' | 'refund' | 'fee' | 'payout';

/** A statement whose header row is known. To add a bank whose file the guess gets wrong, describe it here. */
export interface Layout {
  name: string;
  /** Each field's header. A file must have them all. */
  columns: Partial<Record<Field, string>>;
  /** Further headers that a file must have, which tell the layout from similar ones. */
  marks: readonly string[];

  /** What each value of the `kind` column means. A row with another value waits for the treasurer. */
  rowTypes?: Record<string, RowType>;
}

const VIPPS_TYPES: Record<string, RowType> = {
  Belastning: 'payment',
  Capture: 'payment',
  Refusjon: 'refund',
  Refund: 'refund',
  'Gebyrer fratrukket': 'fee',
  'Fees retained': 'fee',
  'Utbetaling planlagt': 'payout',
  'Payout scheduled': 'payout',
};

const LAYOUTS: readonly Layout[] = [
  {
    name: 'Vipps',
    columns: {
      date: 'Bokføringsdato',
      amount: 'Beløp',
      payer: 'Kundens navn',
      description: 'Melding',
      reference: 'PSP-referanse',
      kind: 'Type',
      currency: 'Valuta',
    },
    marks: ['Salgssted', 'Gebyr'],
    rowTypes: VIPPS_TYPES,
  },
  {
    name: 'Vipps',
    columns: {
      date: 'Booking date',
      amount: 'Amount',
      payer: 'Customer name',
      description: 'Message',
      reference: 'PSP reference',
      kind: 'Type',
      currency: 'Currency',
    },
    marks: ['Sales unit'],
    rowTypes: VIPPS_TYPES,
  },
  {
    name: 'DNB',
    columns: { date: 'Dato', amountIn: 'Inn på konto', amountOut: 'Ut fra konto', description: 'Forklaring' },
    marks: ['Rentedato'],
  },
  {
    name: 'SpareBank 1',
    columns: { date: 'Dato', amountIn: 'Inn', amountOut: 'Ut', description: 'Beskrivelse' },
    marks: ['Rentedato', 'Til konto', 'Fra konto'],
  },
  {
    name: 'Nordea',
    columns: { date: 'Bokføringsdato', amount: 'Beløp', payer: 'Navn', description: 'Tittel', currency: 'Valuta' },
    marks: ['Avsender', 'Mottaker', 'Betalingstype'],
  },
  {
    name: 'mBank',
    columns: { date: 'Data księgowania', amount: 'Kwota', payer: 'Nadawca/Odbiorca', description: 'Tytuł' },
    marks: ['Data operacji', 'Opis operacji', 'Numer konta'],
  },
  {
    name: 'ING',
    columns: {
      date: 'Datum',
      amount: 'Bedrag',
      sign: 'Af Bij',
      payer: 'Naam / Omschrijving',
      description: 'Mededelingen',
    },
    marks: ['Tegenrekening', 'Mutatiesoort'],
  },
  {
    name: 'ING',
    columns: {
      date: 'Date',
      amount: 'Amount',
      sign: 'Debit/credit',
      payer: 'Name / Description',
      description: 'Notifications',
    },
    marks: [],
  },
];

/** A report from which a column was left out is no known layout, but its refunds and fees are still marked as in one. */
export function rowTypesOf(header: readonly string[]): Layout['rowTypes'] {
  const keys = header.map(wordKey);
  return LAYOUTS.find(
    ({ columns: { kind }, marks }) => kind && [kind, ...marks].every((name) => keys.includes(wordKey(name))),
  )?.rowTypes;
}

export function knownLayout(header: readonly string[]): { layout: Layout; columns: ColumnIndexes } | undefined {
  const keys = header.map(wordKey);
  const indexOf = (name: string): number => keys.indexOf(wordKey(name));
  // With a header twice, only the user can say which one is meant.
  const isThereOnce = (name: string): boolean =>
    indexOf(name) >= 0 && indexOf(name) === keys.lastIndexOf(wordKey(name));
  const layout = LAYOUTS.find(({ columns, marks }) => [...Object.values(columns), ...marks].every(isThereOnce));
  if (!layout) return undefined;
  const columns = Object.entries(layout.columns).map(([field, name]) => [field, indexOf(name)]);
  return { layout, columns: Object.fromEntries(columns) as ColumnIndexes };
}
