export const TABS = [
  'localSeasons',
  'targetTypes',
  'memberTargets',
  'totalTargets',
  'contributions',
  'imports',
] as const;
export type Tab = (typeof TABS)[number];

export const STATEMENTS_PATH = '/administration/givingStatements';

export function tabPath(tab: Tab): string {
  return `/administration/memberTargets/${tab}`;
}
