/** For anyone with a role. What they are to the activity decides the rest. */
export const forMembers = { api: 'admin', access: ['team.view'], modules: ['mfe-activities'] } as const;

export const forAdministrators = { ...forMembers, access: ['activities.manage'] } as const;
