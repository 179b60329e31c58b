import { useAction } from '@ajour/shared-auth';
import { CALCULATION_MODE } from '@ajour/shared-domain/clubs';
import { createLeagueOfAllClubs } from '@ajour/shared-domain/leagues';
import { notify } from '@ajour/shared-host';
import { Button, Muted, useDialog } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { useQueryClient } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { PATHS } from '../paths';
import { useT } from '../texts';
import { ModeField } from './mode-field';

/** Makes a league in which each club competes, and opens its standings. */
export function AllClubsButton({ isAssociationWide }: { isAssociationWide: boolean }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const queries = useQueryClient();
  const create = useAction(createLeagueOfAllClubs);
  const dialog = useDialog<true>();
  const [madeId, setMadeId] = useState<number>();
  // The form guards against leaving for as long as it is open.
  useEffect(() => {
    if (madeId && !dialog.subject) void navigate(`${PATHS.standings}?leagueId=${madeId}`);
  }, [madeId, dialog.subject, navigate]);

  return (
    <>
      <Button label={t('allClubs.title')} icon={Flag} iconOnly="onPhone" onPress={() => dialog.open(true)} />
      {dialog.subject && (
        <FormDialog
          title={t('allClubs.title')}
          schema={createLeagueOfAllClubs.input}
          initial={{ name: t('allClubs.name'), calculationMode: CALCULATION_MODE.cutAt100, isAssociationWide }}
          submitLabel={t('setup.create')}
          onSubmit={async (input) => {
            const { leagueId, added } = await create(input);
            await queries.refetchQueries({ type: 'active' }, { cancelRefetch: false });
            notify(added > 0 ? t('allClubs.added', { count: added }) : t('allClubs.complete'));
            setMadeId(leagueId);
          }}
          onClose={dialog.close}
        >
          <Muted>{t('allClubs.intro')}</Muted>
          <TextField name="name" label={t('name')} autoFocus />
          <ModeField />
        </FormDialog>
      )}
    </>
  );
}
