export { defineRemote, type Remote } from './define-remote';
export { type AccountDialogs, useAccountDialogs } from './frame/use-account-dialogs';
export { useSettings } from './host-context';
export { notify, notifyError } from './notifications';
export { PersonLink } from './person-link';
export { useChoice } from './selections';
export { type ClubSeasonChoice, useClubSeason } from './use-club-season';
export { usePress } from './use-press';
export { useSwitchToTeamOf } from './use-switch-to-team-of';
