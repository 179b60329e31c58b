import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { Split } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import type { Action } from '../widgets/menu';
import { useT } from './texts';

/** The row action that leads from an entry to its line from the bank, where it is moved or split. */
export function useMoveAction(hasTreasury: boolean): (entry: { bankLineId: number | null }) => Action | false {
  const t = useT();
  const navigate = useNavigate();
  return ({ bankLineId }) =>
    hasTreasury &&
    bankLineId !== null && {
      label: t('moveOrSplit'),
      icon: Split,
      onAction: () => void navigate(`${TREASURY_PATHS.line(bankLineId)}?edit=shares`),
    };
}
