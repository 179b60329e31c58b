import { CalendarDays, HandCoins, House, Trophy, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useT } from '../texts';
import styles from './frame.module.css';
import { useFamily } from './use-family';

const SECTIONS = [
  { name: 'overview', path: '/me', Icon: House },
  { name: 'contributions', path: '/me/contributions', Icon: HandCoins },
  { name: 'club', path: '/me/club', Icon: Trophy },
  { name: 'activities', path: '/me/activities', Icon: CalendarDays },
  { name: 'profile', path: '/me/profile', Icon: UserRound },
] as const;

/** The sections that other remotes' pages belong to. */
const OUTSIDE: Record<string, string> = { activities: '/me/activities', leagues: '/me/club' };

/** Tabs on a wide screen, and a bar under the thumb on a phone. */
export function SectionTabs(): ReactNode {
  const t = useT();
  const { pathTo } = useFamily();
  const { pathname } = useLocation();
  const here = OUTSIDE[pathname.split('/')[1] ?? ''] ?? pathname;
  return (
    <nav aria-label={t('sections')} className={styles.tabs}>
      {SECTIONS.map(({ name, path, Icon }) => (
        <Link key={name} to={pathTo(path)} aria-current={path === here ? 'page' : undefined}>
          <Icon size={20} aria-hidden />
          {t(`${name}.title`)}
        </Link>
      ))}
    </nav>
  );
}
