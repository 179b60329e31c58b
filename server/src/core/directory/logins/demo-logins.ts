/** The sign-in page's buttons on a demo. */
export const DEMO_ROLES = [
  'globalAdmin',
  'administrator',
  'clubAdmin',
  'churchAdmin',
  'teamAdmin',
  'auditor',
  'member',
  'parent',
  'noRole',
] as const;
export type DemoRole = (typeof DEMO_ROLES)[number];

export function demoLoginName(role: string): string {
  return `${role.replace(/[A-Z]/g, '-$&').toLowerCase()}@demo.example`;
}
