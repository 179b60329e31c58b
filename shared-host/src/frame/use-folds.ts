import { useProfile } from '@ajour/shared-auth';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useSelections } from '../selections';
import { type Fold, openGroups } from './open-groups';

/** What the side bar holds above and below its links, and the least that a row can take in comfort. */
const AROUND_PX = 160;
const ROW_PX = 25;

interface Folds {
  open: string[];
  toggle(name: string, isOpen: boolean): void;
}

/** Opens as many groups as the window has room for, so that opening one may fold another. */
export function useFolds(
  groups: readonly Omit<Fold, 'remembered'>[],
  fixedRows: number,
  current: string | undefined,
): Folds {
  const { teamId } = useProfile();
  const visit = useLocation().key;
  const choices = useSelections((selections) => selections.choices);
  const [toggled, setToggled] = useState<{ visit: string; opened: string | undefined; keepsCurrent: boolean }>();
  const keyOf = (name: string): string => `${teamId}.navigation.${name}`;
  const folds = groups.map((group) => ({ ...group, remembered: choices[keyOf(group.name)] }));

  // Going to a page opens its group, until the user says otherwise.
  const first = toggled?.visit === visit ? [toggled.opened, toggled.keepsCurrent ? current : undefined] : [current];
  const open = openGroups(folds, Math.floor((window.innerHeight - AROUND_PX) / ROW_PX) - fixedRows, first);

  function toggle(name: string, isOpen: boolean): void {
    const latest = Math.max(0, ...folds.map(({ remembered }) => remembered ?? 0));
    // What is folded now stays so, and does not spring open in the room that another leaves.
    const folded = folds.filter((fold) => !open.includes(fold.name)).map((fold) => [keyOf(fold.name), 0]);
    useSelections.setState({
      choices: { ...choices, ...Object.fromEntries(folded), [keyOf(name)]: isOpen ? latest + 1 : 0 },
    });
    const keepsCurrent = name !== current && open.some((one) => one === current);
    setToggled({ visit, opened: isOpen ? name : undefined, keepsCurrent });
  }
  return { open, toggle };
}
