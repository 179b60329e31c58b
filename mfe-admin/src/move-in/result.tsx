import type { ImportOptions, MoveInResult } from '@ajour/shared-domain/imports';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Badge, Card, Inline, Muted, Notice, Select, Stack, Stat, Stats, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './move-in.module.css';

interface Props {
  result: MoveInResult;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

const FIGURES = ['pledged', 'paid'] as const;

/** The people and sums that the move leaves, beside the file's own totals. */
export function Result({ result, options, onChange }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const { people, families, places, fileTotals, targetTypes } = result;
  const shown = (amount: number | null): string => (amount === null ? '–' : format.amount(amount));
  const totalOf = (figure: (typeof FIGURES)[number]): number | null =>
    places.every((place) => place[figure] !== null) ? sumAmounts(places.map((place) => place[figure] ?? 0)) : null;
  const differs = FIGURES.some((figure) => {
    const [stated, total] = [fileTotals[figure], totalOf(figure)];
    return stated !== null && total !== null && stated !== total;
  });

  return (
    <>
      <Stats>
        <Stat
          label={t('moveIn.added')}
          value={format.number(people.added)}
          note={people.numbered > 0 ? t('moveIn.numbered', { number: people.numbered }) : undefined}
        />
        {people.updated + people.unchanged > 0 && (
          <Stat
            label={t('moveIn.updated')}
            value={format.number(people.updated)}
            note={t('moveIn.unchanged', { number: people.unchanged })}
          />
        )}
        <Stat label={t('moveIn.families')} value={format.number(families.filter(isLinked).length)} />
        <Stat label={t('moveIn.newClubs')} value={format.number(places.filter(({ isNew }) => isNew).length)} />
      </Stats>
      <Card title={t('moveIn.sums')}>
        <Stack>
          <table className={styles.sums}>
            <thead>
              <tr>
                <td />
                <th scope="col">{t('moveIn.people')}</th>
                <th scope="col">{t('moveIn.pledged')}</th>
                <th scope="col">{t('moveIn.paid')}</th>
              </tr>
            </thead>
            <tbody>
              {places.map((place) => (
                <tr key={place.clubName}>
                  <th scope="row">
                    {place.clubName ?? t('moveIn.church')} {place.isNew && <Badge tone="blue">{t('moveIn.new')}</Badge>}
                  </th>
                  <td>{format.number(place.people)}</td>
                  {FIGURES.map((figure) => (
                    <td key={figure}>{shown(place[figure])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">{t('moveIn.total')}</th>
                <td>{format.number(places.reduce((total, place) => total + place.people, 0))}</td>
                {FIGURES.map((figure) => (
                  <td key={figure}>{shown(totalOf(figure))}</td>
                ))}
              </tr>
              {FIGURES.some((figure) => fileTotals[figure] !== null) && (
                <tr>
                  <th scope="row">{t('moveIn.fileTotal')}</th>
                  <td />
                  {FIGURES.map((figure) => (
                    <td key={figure}>{shown(fileTotals[figure])}</td>
                  ))}
                </tr>
              )}
            </tfoot>
          </table>
          {differs && <Notice kind="warning">{t('moveIn.totalsDiffer')}</Notice>}
          {targetTypes.length > 0 && <Muted>{t('moveIn.figuresText')}</Muted>}
          {targetTypes.length > 0 && (
            <Inline>
              {targetTypes.map(({ ledger, id, name, choices }) => (
                <Select<number | null>
                  key={ledger}
                  label={t(`moveIn.targetType.${ledger}`)}
                  choices={[
                    ...(id === null ? [{ value: null, label: t('moveIn.newType', { name }) }] : []),
                    ...choices.map((choice) => ({ value: choice.id, label: choice.name })),
                  ]}
                  value={id}
                  onChange={(chosen) =>
                    chosen && onChange({ targetTypeIds: { ...options.targetTypeIds, [ledger]: chosen } })
                  }
                />
              ))}
            </Inline>
          )}
        </Stack>
      </Card>
    </>
  );
}

const isLinked = ({ adults, children }: MoveInResult['families'][number]): boolean =>
  adults.length > 0 && adults.length + children.length > 1;
