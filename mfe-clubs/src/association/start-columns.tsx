import type { TeamStart } from '@ajour/shared-domain/association';
import { Badge, type Tone, useFormat } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { TwoLines } from '@ajour/shared-ui/grid';
import { moneyIn } from './team-figures';
import { useT } from './texts';
import type { Outcome } from './use-season-start';

export function useStartColumns(outcomes: readonly Outcome[]): Column<TeamStart>[] {
  const t = useT();
  const format = useFormat();
  const outcomeOf = (row: TeamStart): Outcome | undefined => outcomes.find(({ team }) => team.teamId === row.teamId);
  // A team that has started shows what it got, where the preview would show that nothing is left.
  const figuresOf = (row: TeamStart): TeamStart => outcomeOf(row)?.started ?? row;

  function stateOf(row: TeamStart): { tone: Tone; text: string } {
    const outcome = outcomeOf(row);
    if (outcome?.started) return { tone: 'green', text: t('start.made', { count: outcome.started.proposals }) };
    if (outcome) return { tone: 'red', text: t('start.failed') };
    if (row.closedClubs.length > 0) return { tone: 'yellow', text: t('start.closed') };
    return row.proposals > 0 ? { tone: 'blue', text: t('start.ready') } : { tone: 'neutral', text: t('start.nothing') };
  }

  return [
    { id: 'name', header: t('team'), width: 150, phoneWidth: 110 },
    {
      id: 'state',
      header: t('start.state'),
      width: 180,
      phoneWidth: 170,
      isMainAmount: true,
      value: (row) => stateOf(row).text,
      render: (row) => (
        <TwoLines note={row.closedClubs.join(', ')}>
          <Badge tone={stateOf(row).tone}>{stateOf(row).text}</Badge>
        </TwoLines>
      ),
    },
    { id: 'targetTypes', header: t('start.targetTypes'), value: (row) => figuresOf(row).targetTypes.join(', ') },
    {
      id: 'proposals',
      header: t('start.proposals'),
      type: 'number',
      width: 100,
      value: (row) => figuresOf(row).proposals,
    },
    {
      id: 'totalProposed',
      header: t('start.amount'),
      type: 'money',
      width: 140,
      value: (row) => figuresOf(row).totalProposed,
      render: (row) => moneyIn(format, row.currency, figuresOf(row).totalProposed),
    },
    {
      id: 'alreadyProposed',
      header: t('start.alreadyProposed'),
      type: 'number',
      width: 100,
      value: (row) => figuresOf(row).alreadyProposed,
    },
    { id: 'leftOut', header: t('start.leftOut'), type: 'number', width: 100, value: (row) => figuresOf(row).leftOut },
  ];
}
