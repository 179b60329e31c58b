import access from './access.json';
import clubs from './clubs.json';
import common from './common.json';
import remotes from './remotes.json';

export default { ...common, ...access, ...clubs, ...remotes };
