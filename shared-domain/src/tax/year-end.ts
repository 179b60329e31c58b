import * as z from 'zod';

/** What the calls of the year's end have in common. */
export const yearEnd = { api: 'admin', access: ['church.manage'], modules: ['mfe-treasury'] } as const;
export const yearEndReading = { ...yearEnd, access: ['church.read'] } as const;

export const inYear = z.object({
  year: z
    .int()
    .min(2000)
    .max(2999)
    .meta({ examples: [2025] }),
});
