export type { ExternalProvider, MailSettings, Settings, TelegramSettings } from './settings';
