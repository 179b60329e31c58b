import { useApi, useTeam } from '@ajour/shared-auth';
import { peopleImport } from '@ajour/shared-domain/imports';
import { PersonLink } from '@ajour/shared-host';
import { LinkButton, Page } from '@ajour/shared-ui';
import { ImportWizard } from '@ajour/shared-ui/import-wizard';
import { HousePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { MOVE_IN_PATH, PEOPLE_PATH } from './paths';

export function PeopleImport(): ReactNode {
  const t = useT();
  const team = useTeam();
  return (
    <Page
      title={t('people.import')}
      context={team.name}
      description={t('people.importIntro')}
      actions={<LinkButton to={MOVE_IN_PATH} label={t('moveIn.action')} icon={HousePlus} iconOnly="onPhone" />}
    >
      <ImportWizard
        Name={PersonLink}
        api={useApi()}
        calls={peopleImport}
        destination={{ teamId: team.id }}
        help={t('people.importHelp')}
        next={<LinkButton to={PEOPLE_PATH} label={t('people.toList')} variant="primary" />}
      />
    </Page>
  );
}
