import * as z from 'zod';
import { field } from '../api';

/** What the calls of the club ledger have in common. */
export const clubLedger = { api: 'admin', access: ['clubs.manage'], modules: ['mfe-clubs'] } as const;

/** For those that change nothing, which auditors make too. */
export const clubReading = { ...clubLedger, access: ['clubs.read'] } as const;

/** For the calls that members and guardians make too. The service checks whose record it is. */
export const clubFamily = {
  api: 'share',
  access: ['clubs.manage', 'self.manage'],
  modules: ['mfe-clubs', 'mfe-self-service'],
} as const;

export const clubInSeason = z.object({ clubId: field.id, clubSeasonId: field.id });
export type ClubInSeason = z.input<typeof clubInSeason>;
