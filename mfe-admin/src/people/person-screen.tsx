import { useApi, useCall, useCan } from '@ajour/shared-auth';
import { isCallFailure } from '@ajour/shared-domain/api';
import { exportMember, getMember, type PersonPage } from '@ajour/shared-domain/people';
import { getPersonMoney } from '@ajour/shared-domain/search';
import { usePress, useSwitchToTeamOf } from '@ajour/shared-host';
import {
  Button,
  Card,
  Columns,
  EmptyState,
  Inline,
  LinkButton,
  Loaded,
  Menu,
  Muted,
  Notice,
  Page,
  Stack,
  saveFile,
  useFormat,
} from '@ajour/shared-ui';
import { ArrowLeft, Download, Pencil, ScrollText, UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useT } from '../texts';
import { MoneyCards } from './money/money-cards';
import { moneyTexts } from './money/texts';
import { TimelineCard } from './money/timeline-card';
import { PEOPLE_PATH } from './paths';
import styles from './people.module.css';
import { AccessCard, ClubCard, DetailsCard, FamilyCard } from './person-cards';
import { ReferencesCard } from './references-card';
import { usePersonActions } from './use-person-actions';

/** Leads with the person's money. Their details, and all that changes them, are for those who administer them. */
export function PersonScreen(): ReactNode {
  const t = useT();
  const moneyText = moneyTexts.useT();
  const can = useCan();
  const { dateTime } = useFormat();
  const personId = Number(useParams().personId);
  const money = useCall(getPersonMoney, { personId });
  const details = useCall(getMember, money.data?.isAdministered ? { personId } : undefined);
  const { actionsFor, open, dialogs } = usePersonActions();
  const shown = details.data;
  if (useSwitchToTeamOf(money.data)) return null;

  // A name may lead here although its bearer is of another team, or beyond a club administrator's reach.
  if (isCallFailure(money.error) && money.error.status === 404 && !money.data)
    return (
      <Page title={t('people.person')}>
        <EmptyState icon={UserRoundX} title={moneyText('unseen.title')} text={moneyText('unseen.text')} />
      </Page>
    );

  const actions = (
    <>
      {can('people.manage') && (
        <LinkButton to={PEOPLE_PATH} label={t('people.all')} icon={ArrowLeft} iconOnly="onPhone" />
      )}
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
    <Page
      title={money.data?.displayName ?? t('people.person')}
      context={shown?.clubName ?? undefined}
      actions={actions}
    >
      <Loaded query={money} height={420}>
        {(figures) => (
          <>
            {figures.hasMovedOn && <Notice>{moneyText('movedOn')}</Notice>}
            {shown?.erasedAt && <Notice>{t('people.erase.notice', { time: dateTime(shown.erasedAt) })}</Notice>}
            {shown?.isArchived && !shown.erasedAt && (
              <Notice action={<Button label={t('people.restore.action')} onPress={() => open('archive', shown)} />}>
                {t('people.archive.notice')}
              </Notice>
            )}
            <MoneyCards money={figures} />
            <div className={styles.halves}>
              {figures.teamId && <TimelineCard personId={personId} />}
              {figures.isAdministered && (
                <Stack>
                  <Loaded query={details} height={420}>
                    {(person) => <Particulars person={person} />}
                  </Loaded>
                </Stack>
              )}
            </div>
            {shown?.teamId && !shown.erasedAt && <ReferencesCard personId={personId} />}
            {shown && <PrivacyCard person={shown} />}
          </>
        )}
      </Loaded>
      {dialogs}
    </Page>
  );
}

function Particulars({ person }: { person: PersonPage }): ReactNode {
  return (
    <>
      {!person.erasedAt && <DetailsCard person={person} />}
      <FamilyCard person={person} />
      <Columns minWidth={200}>
        <ClubCard person={person} />
        <AccessCard person={person} />
      </Columns>
    </>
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
