import access from './access.json';
import activities from './activities.json';
import association from './association.json';
import banking from './banking.json';
import church from './church.json';
import clubs from './clubs.json';
import common from './common.json';
import forms from './forms.json';
import imports from './imports.json';
import leagues from './leagues.json';
import messages from './messages.json';
import monthEnd from './month-end.json';
import onlineGiving from './online-giving.json';
import operations from './operations.json';
import paying from './paying.json';
import people from './people.json';
import remotes from './remotes.json';
import selfService from './self-service.json';
import signIn from './sign-in.json';
import yearEnd from './year-end.json';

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
  ...monthEnd,
  ...yearEnd,
  ...paying,
  ...signIn,
  ...onlineGiving,
  ...association,
};
