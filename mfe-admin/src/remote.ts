import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { withTexts } from '@ajour/shared-ui';
import { archivingTexts } from '@ajour/shared-ui/archiving/texts';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { moneyTexts } from './people/money/texts';
import { texts } from './texts';

export const remote = defineRemote({
  texts: [texts, archivingTexts, ledgerTexts, wizardTexts],
  problems: problemLoaders,
  screens: {
    '/roles': async () => (await import('./roles/role-list')).RoleList,
    '/teamSettings': async () => (await import('./structure/team-settings')).TeamSettingsPage,
    '/administration/clubs': async () => (await import('./structure/club-list')).ClubList,
    '/administration/churches': async () => (await import('./structure/church-list')).ChurchList,
    '/administration/churches/teams': async () => (await import('./structure/team-list')).TeamList,
    '/administration/tenants/all': async () => (await import('./tenants/screens')).AllTenantsScreen,
    '/administration/tenants/my': async () => (await import('./tenants/screens')).MyTenantsScreen,
    '/administration/tenants/:tenantId/members': async () => (await import('./tenants/screens')).TenantMembersScreen,
    '/administration/imports': async () => (await import('./imports/import-page')).ImportPage,

    '/administration/moveIn': async () => (await import('./move-in/move-in-page')).MoveInPage,
    '/administration/audit': async () => (await import('./audit/audit-page')).AuditPage,
    '/administration/people': async () => (await import('./people/people-list')).PeopleList,
    '/administration/messages': async () => (await import('./messages/history')).History,
    '/administration/messages/new': async () => (await import('./messages/new-message')).NewMessage,
    '/administration/messages/telegram': async () => (await import('./messages/telegram-users')).TelegramUsers,
    '/administration/messages/:messageId': async () => (await import('./messages/message-page')).MessagePage,
    '/administration/people/import': async () => (await import('./people/people-import')).PeopleImport,
    '/administration/people/:personId': async () =>
      (await withTexts(moneyTexts, import('./people/person-screen'))).PersonScreen,
    '/administration/backup': async () => (await import('./backup/backup-page')).BackupPage,
    '/configuration/giftDraw': async () => (await import('./gift-draw/gift-draw-page')).GiftDrawPage,
    '/administration/remotes': async () => (await import('./remotes/remote-list')).RemoteList,
  },
});
