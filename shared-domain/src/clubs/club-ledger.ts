/** What the calls of the club ledger have in common. */
export const clubLedger = { api: 'admin', access: ['clubs.manage'], modules: ['mfe-clubs'] } as const;
