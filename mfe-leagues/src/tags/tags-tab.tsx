import { useAction, useCall } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import {
  deleteLeagueTag,
  listLeagueTagMembers,
  listLeagueTags,
  saveLeagueTag,
  saveLeagueTagMembers,
  type TaggedMember,
} from '@ajour/shared-domain/leagues';
import { PersonLink } from '@ajour/shared-host';
import { Select } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { RecordEditor } from '../setup/record-editor';
import { TransferTables } from '../setup/transfer-tables';
import { useDraft } from '../setup/use-draft';
import { usePicker } from '../setup/use-picker';
import { useScope } from '../setup/use-scope';
import { useT } from '../texts';
import { useClubOffer } from './use-club-offer';

export function TagsTab(): ReactNode {
  const t = useT();
  const picker = usePicker(useCall(listLeagueTags, useScope()));
  const links = useCall(listLeagueTagMembers, picker.item && { leagueTeamTagId: picker.item.id });
  const draft = useDraft(
    picker.item,
    links.data?.map(({ clubMemberId }) => clubMemberId),
  );
  const { members, ...clubPicker } = useClubOffer();
  const remove = useAction(deleteLeagueTag);

  const differenceOf = ({ id: leagueTeamTagId }: { id: number }): InputOf<typeof saveLeagueTagMembers> => ({
    clubMemberLeagueTeamTagsToAdd: draft.added.map((clubMemberId) => ({ leagueTeamTagId, clubMemberId })),
    clubMemberLeagueTeamTagsIdsToDelete: links.data
      ?.filter(({ clubMemberId }) => draft.removed.includes(clubMemberId))
      .map(({ id }) => id),
  });

  const columns: Column<TaggedMember>[] = [
    { id: 'id', header: t('personId'), width: 104, grow: 0, hide: 'onPhone' },
    {
      id: 'displayName',
      header: t('personName'),
      render: (row) => <PersonLink personId={row.id}>{row.displayName}</PersonLink>,
    },
    { id: 'birthDate', header: t('birthDate'), type: 'date', hide: 'always' },
    { id: 'age', header: t('age'), type: 'number' },
  ];
  return (
    <RecordEditor
      kind="leagueTag"
      picker={picker}
      call={saveLeagueTag}
      drafts={[draft]}
      difference={{ call: saveLeagueTagMembers, of: differenceOf }}
      onDelete={({ id }) => remove({ leagueTeamTagId: id })}
      filters={<Select label={t('leagueTag.club')} {...clubPicker} />}
    >
      <TransferTables<TaggedMember>
        name="leagueTagMembers"
        inside={{ title: t('leagueTag.inside'), empty: t('leagueTag.insideEmpty') }}
        outside={{ title: t('leagueTag.outside'), empty: t('leagueTag.outsideEmpty') }}
        saved={{ data: links.data?.map(({ clubMember }) => clubMember), error: links.error, refetch: links.refetch }}
        offered={members}
        draft={draft}
        columns={columns}
        nameColumn="displayName"
      />
    </RecordEditor>
  );
}
