import { useCan, useTeam } from '@ajour/shared-auth';
import { LINE_STATES, TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { Button, Inline, LinkButton, Notice, Page, Segments, Tabs, useSearchParam } from '@ajour/shared-ui';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { LineList } from '../lines/line-list';
import { RuleList } from '../rules/rule-list';
import { useT } from '../texts';
import { WaitingList } from './waiting-list';

const TABS = ['waiting', 'lines', 'rules'] as const;

export function QueuePage(): ReactNode {
  const t = useT();
  const [chosen] = useSearchParam('show');
  const mayChange = useCan()('payments.match');
  const tab = TABS.find((name) => name === chosen) ?? 'waiting';
  const tabs = TABS.map((name) => ({
    to: `${TREASURY_PATHS.queue}?show=${name}`,
    label: t(`queue.tabs.${name}`),
    isCurrent: name === tab,
  }));
  const waiting = mayChange ? <WaitingList /> : <LineList filter={{ state: 'waiting' }} exportAs={t('queue.title')} />;
  return (
    <Page
      title={t('queue.title')}
      context={useTeam().name}
      actions={
        mayChange && (
          <LinkButton to={TREASURY_PATHS.import} label={t('import.title')} icon={FileUp} iconOnly="onPhone" />
        )
      }
      tabs={<Tabs label={t('queue.title')} tabs={tabs} />}
    >
      {tab === 'waiting' ? waiting : tab === 'rules' ? <RuleList /> : <AllLines />}
    </Page>
  );
}

/** Every account's lines, and those that were imported without one. */
function AllLines(): ReactNode {
  const t = useT();
  const [chosen, choose] = useSearchParam('state');
  const [rule, setRule] = useSearchParam('rule');
  const state = LINE_STATES.find((name) => name === chosen);
  const choices = [
    { value: 'all', label: t('all') },
    ...LINE_STATES.map((value) => ({ value, label: t(`states.${value}`) })),
  ];
  return (
    <>
      {rule ? (
        <Notice action={<Button label={t('lines.showAll')} onPress={() => setRule(undefined)} />}>
          {t('rules.itsLines')}
        </Notice>
      ) : (
        <Inline>
          <Segments label={t('lines.state')} choices={choices} value={state ?? 'all'} onChange={choose} />
        </Inline>
      )}
      <LineList filter={{ state, ruleId: Number(rule) || undefined }} exportAs={t('lines.title')} />
    </>
  );
}
