import { useProfile } from '@ajour/shared-auth';
import type { Registration } from '@ajour/shared-domain/activities';
import { PersonLink } from '@ajour/shared-host';
import { Badge, Inline } from '@ajour/shared-ui';

import type { ReactNode } from 'react';
import { HoursBadge, HoursValue, PlaceBadge } from '../registration/badges';
import styles from '../rows.module.css';
import { useT } from '../texts';
import type { Selection } from './selection';

interface Props {
  rows: readonly Registration[];
  selection: Selection;
  menuFor?(row: Registration): ReactNode;
}

/** Registrations as an organiser sees them. A list and not the grid, since it is used on a phone. */
export function ParticipantRows({ rows, selection: { selected, set }, menuFor }: Props): ReactNode {
  const t = useT();
  const { userId } = useProfile();
  return (
    <ul className={styles.rows}>
      {rows.map((row) => (
        <li key={row.registrationId} className={styles.person}>
          <div className={styles.facts}>
            <label>
              <input
                type="checkbox"
                checked={selected.includes(row)}
                onChange={({ target }) =>
                  set(target.checked ? [...selected, row] : selected.filter((other) => other !== row))
                }
              />
              <PersonLink personId={row.seesPerson ? row.participantId : null}>{row.participantDisplayName}</PersonLink>
            </label>
            <div>
              <Inline>
                {row.isVisitor && <Badge>{t('participants.visitor')}</Badge>}
                {row.state === 'reserve' && <PlaceBadge registration={row} />}
                <HoursBadge registration={row} />
                <HoursValue registration={row} />
              </Inline>
            </div>
            {row.participantId === userId && row.hoursState === 'unapproved' && (
              <p className={styles.comment}>{t('approval.own')}</p>
            )}
            {row.comment && <p className={styles.comment}>{row.comment}</p>}
          </div>
          {menuFor?.(row)}
        </li>
      ))}
    </ul>
  );
}
