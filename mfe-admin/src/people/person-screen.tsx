import { useApi, useCall } from '@ajour/shared-auth';
import { exportMember, getMember, type PersonPage } from '@ajour/shared-domain/people';
import { usePress, useSwitchToTeamOf } from '@ajour/shared-host';
import {
  Button,
  Card,
  Columns,
  Inline,
  LinkButton,
  Loaded,
  Menu,
  Muted,
  Notice,
  Page,
  saveFile,
  useFormat,
} from '@ajour/shared-ui';
import { ArrowLeft, Download, Pencil, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useT } from '../texts';
import { PEOPLE_PATH } from './paths';
import { AccessCard, ClubCard, DetailsCard, FamilyCard } from './person-cards';
import { ReferencesCard } from './references-card';
import { usePersonActions } from './use-person-actions';

export function PersonScreen(): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const query = useCall(getMember, { personId: Number(useParams().personId) });
  const { actionsFor, open, dialogs } = usePersonActions();
  const shown = query.data;
  if (useSwitchToTeamOf(shown)) return null;

  const actions = (
    <>
      <LinkButton to={PEOPLE_PATH} label={t('people.all')} icon={ArrowLeft} iconOnly="onPhone" />
      {shown?.teamId && !shown.erasedAt && (
        <Button
          label={t('people.editAction')}
          icon={Pencil}
          iconOnly="onPhone"
          variant="primary"
          onPress={() => open('edit', shown)}
        />
      )}
      {shown && <Menu label={t('people.more', { who: shown.displayName })} actions={actionsFor(shown)} />}
    </>
  );
  return (
    <Page title={shown?.displayName ?? t('people.person')} context={shown?.clubName ?? undefined} actions={actions}>
      <Loaded query={query} height={420}>
        {(person) => (
          <>
            {person.erasedAt && <Notice>{t('people.erase.notice', { time: dateTime(person.erasedAt) })}</Notice>}
            {person.isArchived && !person.erasedAt && (
              <Notice action={<Button label={t('people.restore.action')} onPress={() => open('archive', person)} />}>
                {t('people.archive.notice')}
              </Notice>
            )}
            {!person.erasedAt && <DetailsCard person={person} />}
            <Columns minWidth={280}>
              <FamilyCard person={person} />
              <ClubCard person={person} />
              <AccessCard person={person} />
            </Columns>
            {person.teamId && !person.erasedAt && <ReferencesCard personId={person.personId} />}
            <PrivacyCard person={person} />
          </>
        )}
      </Loaded>
      {dialogs}
    </Page>
  );
}

function PrivacyCard({ person: { personId } }: { person: PersonPage }): ReactNode {
  const t = useT();
  const api = useApi();
  const exporting = usePress(() => api(exportMember, { personId }).then(saveFile));
  return (
    <Card title={t('people.privacy')}>
      <Muted>{t('people.exportText')}</Muted>
      <Inline>
        <Button label={t('people.export')} icon={Download} {...exporting} />
        <LinkButton to={`/administration/audit?personId=${personId}`} label={t('people.changes')} icon={ScrollText} />
      </Inline>
    </Card>
  );
}
