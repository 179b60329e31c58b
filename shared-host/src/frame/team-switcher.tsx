import { useCall, useProfile } from '@ajour/shared-auth';
import { type Team, teamLabel } from '@ajour/shared-domain/access';
import { fold } from '@ajour/shared-domain/text';
import { Dialog, Muted, SearchBox, useFormat } from '@ajour/shared-ui';
import { Check, ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useSelections } from '../selections';
import { listTeams } from './first-calls';
import styles from './sidebar.module.css';
import { useT } from './texts';
import { useSwitchTeam } from './wanted-team';

const SEARCH_ABOVE = 3;

export function TeamSwitcher(): ReactNode {
  const t = useT();
  const switchTeam = useSwitchTeam();
  const { teamConfig: current } = useProfile();
  const [isOpen, setOpen] = useState(false);
  const fetched = useCall(listTeams, {}).data;
  const stored = useSelections((selections) => selections.teams);
  useEffect(() => {
    if (fetched) useSelections.setState({ teams: fetched });
  }, [fetched]);
  const teams = fetched ?? stored;
  if (!current) return null;

  function choose(teamId: number): void {
    setOpen(false);
    if (teamId !== current?.id) switchTeam(teamId);
  }

  const name = (
    <span>
      <strong>{current.name}</strong> {teamLabel(current) !== current.name && <small>({current.church})</small>}
    </span>
  );
  // The current team is not in the list once it is archived.
  if (teams.every(({ id }) => id === current.id)) return <div className={styles.team}>{name}</div>;
  return (
    <>
      <button
        type="button"
        className={styles.team}
        aria-haspopup="dialog"
        aria-label={t('teams.switch', { team: teamLabel(current) })}
        onClick={() => setOpen(true)}
      >
        {name}
        <ChevronsUpDown size={16} aria-hidden />
      </button>
      {isOpen && <TeamDialog teams={teams} currentId={current.id} onChoose={choose} onClose={() => setOpen(false)} />}
    </>
  );
}

function TeamDialog({
  teams,
  currentId,
  onChoose,
  onClose,
}: {
  teams: Team[];
  currentId: number;
  onChoose(id: number): void;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const { compare } = useFormat();
  const [search, setSearch] = useState('');
  const shown = teams
    .filter((team) => fold(teamLabel(team)).includes(fold(search)))
    .sort((one, other) => compare(one.name, other.name));
  return (
    <Dialog title={t('teams.title')} onClose={onClose}>
      {teams.length > SEARCH_ABOVE && <SearchBox label={t('teams.search')} onSearch={setSearch} />}
      <ul className={styles.teams}>
        {shown.map((team) => (
          <li key={team.id}>
            <button
              type="button"
              className={styles.link}
              aria-current={team.id === currentId || undefined}
              onClick={() => onChoose(team.id)}
            >
              {teamLabel(team)}
              {team.id === currentId && <Check size={16} aria-hidden />}
            </button>
          </li>
        ))}
      </ul>
      {shown.length === 0 && <Muted>{t('teams.none')}</Muted>}
    </Dialog>
  );
}
