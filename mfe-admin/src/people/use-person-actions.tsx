import { useCan } from '@ajour/shared-auth';
import type { Person } from '@ajour/shared-domain/people';
import { type Action, type Icon, useDialog } from '@ajour/shared-ui';
import {
  Archive,
  ArchiveRestore,
  ArrowRightLeft,
  Church,
  Eraser,
  KeyRound,
  Link2,
  Merge,
  Pencil,
  Send,
  Trash2,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { WithSignInDialogs } from '../sign-in';
import { useT } from '../texts';
import { ArchiveDialog } from './archive-dialog';
import { DeleteDialog } from './delete-dialog';
import { EraseDialog } from './erase-dialog';
import { InvitationDialog } from './invitation-dialog';
import { InviteDialog } from './invite-dialog';
import { MergeDialog } from './merge-dialog';
import { MoveDialog } from './move-dialog';
import { PersonForm } from './person-form';
import { TeamMoveDialog, useTeamsToMoveTo } from './team-move-dialog';

type Step = 'edit' | 'link' | 'invite' | 'family' | 'move' | 'moveTeam' | 'merge' | 'archive' | 'delete' | 'erase';

export interface PersonActions {
  actionsFor(person: Person): (Action | false)[];
  open(step: Step, person: Person): void;
  dialogs: ReactNode;
}

/** All that can be done to one person, from the directory or from their page. */
export function usePersonActions(): PersonActions {
  const t = useT();
  const can = useCan();
  const hasOtherTeams = useTeamsToMoveTo().length > 0;
  const dialog = useDialog<{ step: Step; person: Person }>();
  const open = (step: Step, person: Person): void => dialog.open({ step, person });

  function actionsFor(person: Person): (Action | false)[] {
    const { isArchived, hasLogin } = person;
    const isMember = person.teamId !== null;
    const isEditable = isMember && !person.erasedAt;
    const action = (step: Step, label: string, icon: Icon): Action => ({
      label,
      icon,
      isDanger: step === 'delete' || step === 'erase' || undefined,
      onAction: () => open(step, person),
    });
    return [
      isEditable && action('edit', t('people.editAction'), Pencil),
      !isArchived && !hasLogin && action('link', t('invitation.create'), Link2),
      !isArchived && hasLogin && can('team.oversee') && action('link', t('invitation.createPassword'), KeyRound),
      isMember &&
        !isArchived &&
        action('invite', t(hasLogin ? 'people.invite.mailPassword' : 'people.invite.single'), Send),
      isEditable && !isArchived && action('family', t('people.invite.family'), Users),
      isMember && action('move', t('people.move.action'), ArrowRightLeft),
      isEditable && hasOtherTeams && action('moveTeam', t('people.move.toTeam'), Church),
      isEditable && action('merge', t('people.merge.action'), Merge),
      isEditable && !isArchived && action('archive', t('people.archive.action'), Archive),
      isEditable && isArchived && action('archive', t('people.restore.action'), ArchiveRestore),
      isMember && !hasLogin && action('delete', t('people.delete.action'), Trash2),
      !person.erasedAt && can('team.oversee') && action('erase', t('people.erase.action'), Eraser),
    ];
  }

  function dialogOf({ step, person }: { step: Step; person: Person }): ReactNode {
    const one = { person, onClose: dialog.close };
    const chosen = { personIds: [person.personId], who: person.displayName, onClose: dialog.close };
    return {
      edit: <PersonForm {...one} />,
      link: <InvitationDialog {...one} />,
      invite: <InviteDialog {...chosen} isForPassword={person.hasLogin} />,
      family: <WithSignInDialogs>{({ FamilyDialog }) => <FamilyDialog {...one} />}</WithSignInDialogs>,
      move: <MoveDialog {...chosen} clubId={person.clubId} />,
      moveTeam: <TeamMoveDialog {...chosen} />,
      merge: <MergeDialog {...one} />,
      archive: <ArchiveDialog {...chosen} isRestoring={person.isArchived} />,
      delete: <DeleteDialog {...one} />,
      erase: <EraseDialog {...one} />,
    }[step];
  }

  return { actionsFor, open, dialogs: dialog.subject && dialogOf(dialog.subject) };
}
