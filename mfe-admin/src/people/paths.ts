export const PEOPLE_PATH = '/administration/people';
export const IMPORT_PATH = `${PEOPLE_PATH}/import`;

export const MOVE_IN_PATH = '/administration/moveIn';

export function personPath(personId: number): string {
  return `${PEOPLE_PATH}/${personId}`;
}
