import * as z from 'zod';
import { defineCall, download, field, noOutput, pageOf, paging } from '../api';
import { summedPage } from '../church/summed-page';
import { ownScope, whose } from '../self-service/own-scope';
import { inYear, yearEnd, yearEndReading } from './year-end';

/** Only `ready` is in the file. `unreadable` was encrypted with a key that the server no longer has. */
export const GIVER_STATUSES = ['ready', 'missing', 'unreadable', 'sharedNumber', 'belowMinimum'] as const;

const giver = z.object({
  personId: field.id,
  name: z.string(),
  /** Payments less refunds, to what is deductible. */
  given: field.total,
  /** After the limit on cash, in whole kroner. */
  amount: field.total,
  maskedNumber: z.string().nullable(),
  status: z.enum(GIVER_STATUSES),
});
export type NorwegianGiver = z.input<typeof giver>;

export const listNorwegianGivers = defineCall({
  ...yearEndReading,
  method: 'GET',
  path: '/api/Tax/Norway/Givers',
  summary: "A year's givers, with masked identity numbers, and whether each is in the report",
  input: inYear.extend({ ...paging.shape, onlyMissing: z.boolean().optional() }),
  reply: 'page',
  output: pageOf(
    giver,
    summedPage.extend({
      /** With `reported`: of the whole year, whatever the list is narrowed to. */
      statuses: z.record(z.enum(GIVER_STATUSES), z.int()),
      reported: field.total,
      /** The report also holds gifts to clubs, which the caller may not see. */
      isPartial: z.boolean(),
      /** The year's opening balances for deductible purposes, which are left out. */
      openingBalances: field.total,
    }),
  ),
});

export const downloadNorwegianReport = defineCall({
  ...yearEnd,
  access: ['team.oversee'],
  method: 'POST',
  path: '/api/Tax/Norway/Report',
  summary: "A year's report of gifts, with whole identity numbers. Each download is audited",
  input: inYear.extend({ format: z.enum(['xml', 'csv']) }),
  reply: 'file',
  output: download,
});

const identityNumber = field.text(20).min(1).meta({ description: 'A fødselsnummer or a D-number' });
const consent = z.object({ maskedNumber: z.string(), consentedOn: field.date, isUnreadable: z.boolean() });

export const recordTaxConsent = defineCall({
  ...yearEnd,
  method: 'PUT',
  path: '/api/Tax/Norway/Consents/{personId}',
  summary: 'Record that a giver wants the deduction, with their identity number',
  input: z.object({
    personId: field.id,
    identityNumber,
    note: field.text(100).min(1).meta({ description: 'How they consented' }),
  }),
  output: consent,
});

export const removeTaxConsent = defineCall({
  ...yearEnd,
  method: 'DELETE',
  path: '/api/Tax/Norway/Consents/{personId}',
  summary: "Delete a giver's consent and identity number",
  input: z.object({ personId: field.id }),
  output: noOutput,
});

const own = { ...ownScope, path: '/api/Me/TaxConsent' } as const;

export const getOwnTaxConsent = defineCall({
  ...own,
  method: 'GET',
  summary: "Whether the member's gifts are reported to the Norwegian tax office",
  input: whose,
  output: z.object({
    /** The member's team is in Norway. */
    isOffered: z.boolean(),
    consent: consent.nullable(),
    /** A team that they have left still has their number. */
    isHeldElsewhere: z.boolean(),
  }),
});

export const giveOwnTaxConsent = defineCall({
  ...own,
  method: 'PUT',
  summary: 'Consent to the report, and give the identity number',
  input: whose.extend({ identityNumber }),
  output: consent,
});

export const withdrawOwnTaxConsent = defineCall({
  ...own,
  method: 'DELETE',
  summary: 'Withdraw the consent, which deletes the identity number in every team',
  input: whose,
  output: noOutput,
});
