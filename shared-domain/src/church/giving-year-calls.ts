import * as z from 'zod';
import { defineCall, field, noInput } from '../api';
import { churchLedger } from './church-ledger';

export const getGivingThisYear = defineCall({
  ...churchLedger,
  access: ['church.read'],
  method: 'GET',
  path: '/api/GivingThisYear',
  summary: "What the current team's members have given since 1 January, against their targets and against last year",
  input: noInput,
  output: z.object({
    given: field.total,
    /** The part of `given` that counts toward a target. */
    towardTargets: field.total,
    /** The accepted targets' shares of the whole year, and the part of them that fell due before today. */
    target: field.total,
    due: field.total,
    /** What was given last year, up to the same date. */
    givenLastYear: field.total,
  }),
});
