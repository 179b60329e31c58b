import * as z from 'zod';
import { field } from '../api';
import { TREASURY } from './paths';

/** What the treasury's calls have in common. Each also asks for every ledger that its account serves. */
export const treasury = { api: 'admin', access: ['payments.match'], modules: [TREASURY] } as const;

/** For those that change nothing, which auditors make too. */
export const treasuryReading = { ...treasury, access: ['payments.read'] } as const;

export const byId = z.object({ id: field.id });
