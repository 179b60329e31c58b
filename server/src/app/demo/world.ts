import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Person } from '@ajour/shared-domain/people';
import type { DemoRole } from '#core/directory';
import type { Season } from '#features/clubs';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import type { Random } from './random';

export interface DemoTeam {
  id: number;
  /** Acts as the global administrator, with this team selected. */
  ctx: Context;
  clubs: Row<'clubs'>[];
  people: Person[];
}

/** The invented association, on which each area builds its own demo data. */
export interface DemoWorld {
  today: IsoDate;
  random: Random;
  seasons: { finished: Season; running: Season };
  /** The personas belong to the first. */
  teams: DemoTeam[];
  /** Person ids. `child` is the parent's, and under 18. */
  personas: Record<Exclude<DemoRole, 'noRole'> | 'child', number>;
}
