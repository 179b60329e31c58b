import access from './access.json';
import activities from './activities.json';
import banking from './banking.json';
import church from './church.json';
import clubs from './clubs.json';
import common from './common.json';
import forms from './forms.json';
import imports from './imports.json';
import leagues from './leagues.json';
import messages from './messages.json';
import operations from './operations.json';
import people from './people.json';
import remotes from './remotes.json';
import selfService from './self-service.json';

export default {
  ...common,
  ...forms,
  ...access,
  ...activities,
  ...banking,
  ...church,
  ...clubs,
  ...imports,
  ...leagues,
  ...messages,
  ...people,
  ...remotes,
  ...selfService,
  ...operations,
};
