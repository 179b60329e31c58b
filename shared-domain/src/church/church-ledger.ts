/** What the calls of the church ledger have in common. */
export const churchLedger = { api: 'admin', access: ['church.manage'], modules: ['mfe-member-targets'] } as const;

/** For those that change nothing, which auditors make too. */
export const churchReading = { ...churchLedger, access: ['church.read'] } as const;
