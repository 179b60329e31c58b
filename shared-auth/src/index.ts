export { useCan, useProfile, useTeam } from './access';
export { useAction, useApi, useCall, usePagedSource } from './calls';
