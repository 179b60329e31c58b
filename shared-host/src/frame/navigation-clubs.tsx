import type { Club } from '@ajour/shared-domain/organizations';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './sidebar.module.css';
import { useT } from './texts';

/** More clubs than this share one row, as a list to pick from. */
const MOST_ROWS = 3;

export function clubRows(clubs: readonly Club[]): number {
  return clubs.length > MOST_ROWS ? 1 : clubs.length;
}

interface Props {
  clubs: readonly Club[];
  chosen: Club;
  onChoose(clubId: number): void;
  /** The chosen club's links. */
  children: ReactNode;
}

export function NavigationClubs({ clubs, chosen, onChoose, children }: Props): ReactNode {
  const t = useT();
  const links = (
    <ul aria-label={chosen.name} className={styles.nested}>
      {children}
    </ul>
  );
  if (clubs.length > MOST_ROWS)
    return (
      <li>
        <select
          aria-label={t('chooseClub')}
          className={styles.link}
          value={chosen.id}
          onChange={({ target }) => onChoose(Number(target.value))}
        >
          {clubs.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        {links}
      </li>
    );
  return clubs.map(({ id, name }) => (
    <li key={id}>
      <button type="button" className={styles.link} aria-expanded={id === chosen.id} onClick={() => onChoose(id)}>
        <ChevronRight size={16} aria-hidden />
        <span>{name}</span>
      </button>
      {id === chosen.id && links}
    </li>
  ));
}
