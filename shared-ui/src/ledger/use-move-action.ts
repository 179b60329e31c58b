import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { Landmark, Split } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import type { Action } from '../widgets/menu';
import { useT } from './texts';

/** The row action that leads from an entry to its line from the bank, where those who may can move or split it. */
export function useMoveAction(
  hasTreasury: boolean,
): (entry: { bankLineId: number | null }, mayChange?: boolean) => Action | false {
  const t = useT();
  const navigate = useNavigate();
  return ({ bankLineId }, mayChange = true) =>
    hasTreasury &&
    bankLineId !== null && {
      label: t(mayChange ? 'moveOrSplit' : 'showBankLine'),
      icon: mayChange ? Split : Landmark,
      onAction: () => void navigate(TREASURY_PATHS.line(bankLineId) + (mayChange ? '?edit=shares' : '')),
    };
}
