import * as z from 'zod';
import { because, defineCall, field, noInput } from '../api';
import { isOrganizationNumber, TAX_COUNTRIES } from './rules';
import { yearEnd, yearEndReading } from './year-end';

const settings = z.object({
  country: z.enum(TAX_COUNTRIES),
  name: field.text(100).meta({ description: 'The name under which the tax office knows the church' }),
  organizationNumber: field
    .text(20)
    .overwrite((typed) => typed.replace(/\s/g, ''))
    .refine((digits) => digits === '' || isOrganizationNumber(digits), because('wrongOrganizationNumber')),
  contact: field.text(100),
  email: field.email,
  address: field.text(200),
  city: field.text(60).meta({ description: 'Where receipts are signed' }),
  purposes: field.text(200).meta({ description: 'As they follow the words "zur Förderung"' }),
  taxOffice: field.text(60),
  taxNumber: field.text(30),
  noticeDate: field.date.nullable(),
  isProvisional: field.flag.meta({ description: 'The notice is one under § 60a AO' }),
  assessmentPeriod: field.text(30),
});

const taxSettings = settings.extend({ version: z.int().optional() });
export type TaxSettings = z.input<typeof taxSettings>;

export const getTaxSettings = defineCall({
  ...yearEndReading,
  method: 'GET',
  path: '/api/Tax/Settings',
  summary: "The current team's country, which follows its time zone until it is set, and what its tax office needs",
  input: noInput,
  output: taxSettings,
});

export const updateTaxSettings = defineCall({
  ...yearEnd,
  method: 'PUT',
  path: '/api/Tax/Settings',
  summary: "Change the current team's tax settings. A field that is left out stays as it is",
  input: settings.partial().extend({ version: field.version }),
  output: taxSettings,
});

/** A fund or a club. With neither, it is the church's gifts that have no fund. */
const purpose = z.object({
  fundId: field.id.nullable(),
  clubId: field.id.nullable(),
  name: z.string().nullable(),
  isDeductible: field.flag,
});
export type TaxPurpose = z.input<typeof purpose>;

export const listTaxPurposes = defineCall({
  ...yearEndReading,
  method: 'GET',
  path: '/api/Tax/Purposes',
  summary: "The current team's funds, and in Norway its clubs, with whether gifts to each are deductible",
  input: noInput,
  output: z.array(purpose),
});

export const markTaxPurpose = defineCall({
  ...yearEnd,
  method: 'PUT',
  path: '/api/Tax/Purposes',
  summary: "Mark a fund, a club, or the gifts that have no fund. A club needs the right to the clubs' ledger too",
  input: z
    .object({ fundId: field.id.nullish(), clubId: field.id.nullish(), isDeductible: field.flag })
    .meta({ description: 'With a club, the fund is ignored' }),
  output: z.array(purpose),
});
