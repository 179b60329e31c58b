import { PEOPLE_PATH } from '@ajour/shared-domain/search';

export { PEOPLE_PATH, personPath } from '@ajour/shared-domain/search';

export const IMPORT_PATH = `${PEOPLE_PATH}/import`;

export const MOVE_IN_PATH = '/administration/moveIn';
