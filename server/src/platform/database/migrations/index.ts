import type { Migration } from '../schema-builder';
import { core } from './0001-core';
import { clubLedger } from './0002-club-ledger';
import { remotes } from './0003-remotes';
import { seasonTransition } from './0004-season-transition';
import { leagues } from './0005-leagues';
import { churchLedger } from './0006-church-ledger';
import { activities } from './0007-activities';
import { administration } from './0008-administration';
import { people } from './0009-people';
import { messages } from './0010-messages';
import { membersArea } from './0011-members-area';
import { statements } from './0012-statements';
import { speed } from './0014-speed';
import { teamMoves } from './0015-team-moves';
import { banking } from './0016-banking';
import { linesOfEarlierImports } from './0017-lines-of-earlier-imports';
import { keptCounts } from './0018-kept-counts';
import { moveIn } from './0019-move-in';
import { monthEnd } from './0020-month-end';
import { pledgeReplacements } from './0021-pledge-replacements';
import { yearEnd } from './0022-year-end';
import { payingAndReminders } from './0023-paying-and-reminders';
import { waysToSignIn } from './0024-ways-to-sign-in';
import { onlineGiving } from './0025-online-giving';
import { association } from './0026-association';
import { displayLinks } from './0027-display-links';
import { sumsByPerson } from './0028-sums-by-person';
import { openHandEntries } from './0029-open-hand-entries';

/** In order. A released migration is never edited: add a new one. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-core': core,
  '0002-club-ledger': clubLedger,
  '0003-remotes': remotes,
  '0004-season-transition': seasonTransition,
  '0005-leagues': leagues,
  '0006-church-ledger': churchLedger,
  '0007-activities': activities,
  '0008-administration': administration,
  '0009-people': people,
  '0010-messages': messages,
  '0011-members-area': membersArea,
  '0012-statements': statements,
  '0014-speed': speed,
  '0015-team-moves': teamMoves,
  '0016-banking': banking,
  '0017-lines-of-earlier-imports': linesOfEarlierImports,
  '0018-kept-counts': keptCounts,
  '0019-move-in': moveIn,
  '0020-month-end': monthEnd,
  '0021-pledge-replacements': pledgeReplacements,
  '0022-year-end': yearEnd,
  '0023-paying-and-reminders': payingAndReminders,
  '0024-ways-to-sign-in': waysToSignIn,
  '0025-online-giving': onlineGiving,
  '0026-association': association,
  '0027-display-links': displayLinks,
  '0028-sums-by-person': sumsByPerson,
  '0029-open-hand-entries': openHandEntries,
};
