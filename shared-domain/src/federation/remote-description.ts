import * as z from 'zod';
import { field } from '../api';

export const remoteName = field
  .text(50)
  .regex(/^mfe(-[a-z0-9]+)+$/)
  .meta({ examples: ['mfe-clubs'] });

const path = z
  .string()
  .max(200)
  .regex(/^(\/:?[\w-]+)+$/);

/** A text per language. English is the fallback. */
const label = z.object({ en: z.string() }).catchall(z.string());
export type Label = z.infer<typeof label>;

/** Without one, anyone who has a role may open it. */
const permission = z.string().optional();

const route = z.object({
  path,
  permission,
  redirectTo: path.optional(),
  /** False shows the screen without the side bar. */
  frame: z.boolean().optional(),
  /** True shows the screen to anyone, without sign-in and without the side bar. */
  public: z.boolean().optional(),
});
export type RemoteRoute = z.infer<typeof route>;

const link = z.object({
  path,
  label,
  /** A lucide icon's name in the source, which the build turns into a data address. */
  icon: z.string(),
  permission,
  order: z.number(),
  /** The name of a feature flag that must be on. */
  feature: z.string().optional(),
});
export type RemoteLink = z.infer<typeof link>;

const navigationEntry = link.extend({
  /** `general`, `church`, `treasury`, `administration` or `setup`. One that repeats per club stands under its club. */
  group: z.string().optional(),
  perClub: z.boolean().optional(),
  /** The address of a GET call that answers with the number to show beside the entry. */
  count: z
    .string()
    .regex(/^\/api\//)
    .optional(),
});
export type NavigationEntry = z.infer<typeof navigationEntry>;

const searchEntry = navigationEntry.pick({ label: true, permission: true, feature: true, perClub: true }).extend({
  /** An action is a page's address with a query, on which the page opens its form. */
  path: z
    .string()
    .max(200)
    .regex(/^(\/:?[\w-]+)+(\?[\w=&-]+)?$/),
});
export type SearchEntry = z.infer<typeof searchEntry>;

/** A remote's `remote.json`: all that a host knows of it before loading its code. */
export const remoteDescription = z.object({
  name: remoteName,
  version: field.text(50).min(1),
  contractVersion: z.string().regex(/^\d+\.\d+\.\d+$/),
  label,
  /** As `METHOD /path`. */
  calls: z.array(z.string()),
  /** Those of the shell's modules that it imports. */
  supplied: z.array(z.string()).optional(),
  routes: z.array(route),
  navigation: z.array(navigationEntry).default([]),
  userMenu: z.array(link).default([]),
  /** Pages and actions that the search offers besides the navigation. */
  search: z.array(searchEntry).optional(),
  card: z.object({ permission, order: z.number() }).optional(),
  /** Where members who administer nothing go after signing in, in place of the dashboard, and whether a bar follows them. */
  landing: z.object({ path, permission, hasBar: z.boolean().optional() }).optional(),
});
export type RemoteDescription = z.infer<typeof remoteDescription>;

export interface RegisteredRemote extends RemoteDescription {
  /** The address of the release's folder, ending in a slash. */
  url: string;
}

/** What `registry.json` holds. */
export interface Registry {
  remotes: RegisteredRemote[];
}
