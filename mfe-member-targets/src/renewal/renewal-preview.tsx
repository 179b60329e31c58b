import { useCall } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { previewRenewal } from '@ajour/shared-domain/church';
import { PersonLink } from '@ajour/shared-host';
import { Loaded, Muted, Notice, Pager, useFormat } from '@ajour/shared-ui';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import styles from './renewal.module.css';
import { renewalTexts } from './texts';

const LIMIT = 5;
const REASONS = ['alreadyProposed', 'memberLeft', 'typeArchived'] as const;

export function RenewalPreview({ terms }: { terms: InputOf<typeof previewRenewal> }): ReactNode {
  const t = useT();
  const own = renewalTexts.useT();
  const { money, amount } = useFormat();
  const [offset, setOffset] = useState(0);
  const preview = useCall(previewRenewal, { ...terms, offset, limit: LIMIT }, { keepPrevious: true });
  return (
    <Loaded query={preview} height={280}>
      {({ rows, page: { total, sum, passedOver } }) => (
        <>
          <Notice kind={total > 0 ? 'info' : 'warning'}>
            <strong>{total > 0 ? own('summary', { number: total, sum: money(sum) }) : own('nothing')}</strong>{' '}
            {REASONS.filter((reason) => passedOver[reason] > 0)
              .map((reason) => own(reason, { number: passedOver[reason] }))
              .join(' ')}
          </Notice>
          {total > 0 && (
            <table className={styles.proposals}>
              <thead>
                <tr>
                  <th>{t('member')}</th>
                  <th>{own('earlier')}</th>
                  <th>{t('targets.proposed')}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={`${row.memberId} ${row.targetTypeId}`}>
                    <td>
                      <PersonLink personId={row.memberId}>{row.userDisplayName}</PersonLink>{' '}
                      <small>
                        <Muted>{row.targetTypeName}</Muted>
                      </small>
                    </td>
                    <td>{amount(row.earlierAmount)}</td>
                    <td>{amount(row.proposedTargetAmount)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          {total > LIMIT && <Pager offset={offset} limit={LIMIT} total={total} onOffsetChange={setOffset} />}
        </>
      )}
    </Loaded>
  );
}
