import { join } from 'node:path';
import type { Locator, Page, ViewportSize } from '@playwright/test';
import { ROOT } from '../processes';
import { followLinkTo, goTo, rowAction } from '../steps';

/** One picture of the manual: who looks at which page, and what they do there first. */
export interface Scene {
  /** The demo's sign-in button to press, or `FOUNDER`. */
  role: string;
  path: string;
  viewport?: ViewportSize;
  prepare?: (page: Page) => Promise<unknown>;
}

/** Someone who has just set up an association. The sample files need one, since their member numbers are taken in the demo. */
export const FOUNDER = 'Founder';

const PHONE = { width: 390, height: 780 };
const TALL = { width: 1280, height: 1000 };

const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true }).first();
const link = (page: Page, name: string | RegExp): Locator => page.getByRole('main').getByRole('link', { name }).first();
const drop = (page: Page, label: string, sample: string): Promise<void> =>
  page.getByLabel(label).setInputFiles(join(ROOT, 'samples', sample));

/** The README shows these two side by side. */
export const OVERVIEW: Scene[] = [
  { role: 'Administrator', path: '/', viewport: { width: 1280, height: 800 } },
  { role: 'Member', path: '/me', viewport: { width: 390, height: 740 } },
];

/** The guides' pictures, by the name of the file. */
export const SCENES: Record<string, Scene> = {
  'move-in': {
    role: FOUNDER,
    path: '/administration/moveIn',
    viewport: TALL,
    prepare: async (page) => {
      await drop(page, 'Drop a CSV file here', 'parish/members.xlsx');
      await button(page, 'Create the season 2025').click();
      await page.getByRole('row', { name: /^In all/ }).waitFor();
    },
  },
  queue: { role: 'Administrator', path: '/treasury/queue' },
  account: { role: 'Administrator', path: '/treasury/accounts', prepare: (page) => link(page, /Main account/).click() },
  'booked-lines': {
    role: 'Administrator',
    path: '/treasury/queue',
    prepare: (page) => link(page, 'All lines').click(),
  },
  'import-preview': {
    role: FOUNDER,
    path: '/administration/people/import',
    viewport: TALL,
    prepare: async (page) => {
      await drop(page, 'Drop a CSV file here', 'people.csv');
      await page.getByText('How the file was read').click();
    },
  },
  'member-status': { role: 'Administrator', path: '/', prepare: (page) => goTo(page, 'Member status') },
  'season-summary': { role: 'Administrator', path: '/', prepare: (page) => followLinkTo(page, '/clubSeasonSummary') },
  'month-end': { role: 'Administrator', path: '/treasury/monthEnd' },
  'board-report': { role: 'Administrator', path: '/treasury/monthEnd/board' },
  'send-statements': {
    role: 'Administrator',
    path: '/administration/givingStatements',
    prepare: (page) => button(page, 'Send').click(),
  },
  'tax-report': { role: 'Administrator', path: '/treasury/yearEnd' },
  'total-targets': { role: 'Administrator', path: '/administration/memberTargets/totalTargets' },
  'connect-stripe': {
    role: 'Administrator',
    path: '/treasury/accounts',
    prepare: (page) => button(page, 'Connect Stripe').click(),
  },
  'my-page': { role: 'Member', path: '/me', viewport: PHONE },
  pay: { role: 'Member', path: '/me', viewport: PHONE, prepare: (page) => button(page, /^Pay/).click() },
  reminders: { role: 'Administrator', path: '/treasury/reminders' },
  activities: { role: 'Administrator', path: '/activities' },
  standings: { role: 'Administrator', path: '/leagues' },
  'all-churches': { role: 'Global administrator', path: '/association' },
  'audit-log': { role: 'Global administrator', path: '/administration/audit' },
  people: { role: 'Global administrator', path: '/administration/people' },
  roles: { role: 'Global administrator', path: '/roles' },
  'invite-family': {
    role: 'Administrator',
    path: '/administration/people',
    prepare: (page) => rowAction(page, 'Ada Haugen', 'Invite the family'),
  },
};
