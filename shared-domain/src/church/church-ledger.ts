/** What the calls of the church ledger have in common. */
export const churchLedger = { api: 'admin', access: ['church.manage'], modules: ['mfe-member-targets'] } as const;
