import { LayoutDashboard } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { NavLink, useNavigate } from 'react-router-dom';
import { useChoice } from '../selections';
import { Brand } from './centered';
import { clubRows, NavigationClubs } from './navigation-clubs';
import { NavigationGroup } from './navigation-group';
import { NavigationLink } from './navigation-link';
import styles from './sidebar.module.css';
import { TeamSwitcher } from './team-switcher';
import { useLabel, useT } from './texts';
import { useCurrentEntry } from './use-current-entry';
import { useFolds } from './use-folds';
import { type Entry, GROUPS, type Navigation, useNavigation } from './use-navigation';
import { UserMenu } from './user-menu';

export function Sidebar(): ReactNode {
  const navigation = useNavigation();
  return (
    <div className={styles.sidebar}>
      <Brand />
      <TeamSwitcher />
      <Links {...navigation} />
      <UserMenu links={navigation.userMenu} />
    </div>
  );
}

/** The general links always show. The groups fold, and the rows shrink a little, so that nothing has to scroll. */
function Links({ groups, clubs, isLoading }: Navigation): ReactNode {
  const t = useT();
  const labelOf = useLabel();
  const navigate = useNavigate();
  const [chosenId, choose] = useChoice('club');
  const chosen = clubs.find(({ club }) => club.id === chosenId) ?? clubs[0];
  const allClubs = clubs.map(({ club }) => club);

  const sections = [
    { name: 'clubs' as const, entries: chosen?.entries ?? [] },
    // These wait for the clubs above them, so that nothing moves once it shows.
    ...GROUPS.filter((name) => !isLoading && name !== 'general').map((name) => ({ name, entries: groups[name] })),
  ]
    .filter(({ entries }) => entries.length > 0)
    .map(({ name, entries }) => ({
      name,
      entries,
      rows: entries.length + (name === 'clubs' ? clubRows(allClubs) : 0),
    }));
  const current = useCurrentEntry([...Object.values(groups).flat(), ...(chosen?.entries ?? [])]);
  const holder = sections.find(({ entries }) => entries.some((entry) => entry === current));
  const fixedRows = 1 + groups.general.length + sections.length;
  const { open, toggle } = useFolds(sections, fixedRows, holder?.name);
  const rows = sections.reduce((all, section) => all + (open.includes(section.name) ? section.rows : 0), fixedRows);
  /** On one of a club's pages, it opens the same page of the other club, so that the current page stays marked. */
  function chooseClub(id: number): void {
    const place = current ? (chosen?.entries.indexOf(current) ?? -1) : -1;
    const path = clubs.find(({ club }) => club.id === id)?.entries[place]?.path;
    if (path && path !== current?.path) void navigate(path);
    else choose(id);
  }
  const linksTo = (entries: readonly Entry[]): ReactNode =>
    entries.map((entry) => <NavigationLink key={entry.path} entry={entry} isCurrent={entry === current} />);

  return (
    <nav aria-label={t('navigation')} className={styles.navigation} style={{ '--rows': rows } as CSSProperties}>
      <ul>
        <li>
          <NavLink to="/dashboard" className={styles.link}>
            <LayoutDashboard size={16} aria-hidden />
            {t('dashboard')}
          </NavLink>
        </li>
        {linksTo(groups.general)}
      </ul>
      {sections.map(({ name, entries }) => (
        <NavigationGroup
          key={name}
          label={t(`groups.${name}`)}
          isOpen={open.includes(name)}
          onToggle={(isOpen) => toggle(name, isOpen)}
          currentPage={current && name === holder?.name ? labelOf(current.label) : undefined}
        >
          {name === 'clubs' && chosen ? (
            <NavigationClubs clubs={allClubs} chosen={chosen.club} onChoose={chooseClub}>
              {linksTo(entries)}
            </NavigationClubs>
          ) : (
            linksTo(entries)
          )}
        </NavigationGroup>
      ))}
    </nav>
  );
}
