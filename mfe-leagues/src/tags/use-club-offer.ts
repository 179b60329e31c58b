import { useCall } from '@ajour/shared-auth';
import { listLeagueSources, type TaggedMember } from '@ajour/shared-domain/leagues';
import { listClubMembers } from '@ajour/shared-domain/people';
import { useChoice } from '@ajour/shared-host';
import { type Choice, type Loading, useFormat } from '@ajour/shared-ui';
import { useState } from 'react';
import { useScope } from '../setup/use-scope';

interface ClubOffer {
  choices: Choice<number>[];
  value: number | undefined;
  onChange(clubId: number): void;
  members: Loading<TaggedMember[]>;
}

/** The club whose members are on offer. It stays out of the address, since changing that asks to discard the draft. */
export function useClubOffer(): ClubOffer {
  const scope = useScope();
  const { compare } = useFormat();
  const sources = useCall(listLeagueSources, scope);
  const [currentClubId] = useChoice('club');
  const [picked, onChange] = useState(currentClubId);
  const choices = (sources.data?.clubs ?? [])
    .filter(({ isArchived }) => !isArchived)
    .map(({ id, name, teamName }) => ({ value: id, label: scope.isAssociationWide ? `${name} (${teamName})` : name }))
    .sort((one, other) => compare(one.label, other.label));
  const clubId = (choices.find(({ value }) => value === picked) ?? choices[0])?.value;
  const members = useCall(listClubMembers, clubId === undefined ? undefined : { clubId });

  return {
    choices,
    value: clubId,
    onChange,
    members:
      clubId === undefined
        ? { data: sources.data && [], error: sources.error, refetch: sources.refetch }
        : { data: members.data?.rows, error: members.error, refetch: members.refetch },
  };
}
