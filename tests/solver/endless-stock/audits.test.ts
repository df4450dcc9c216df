import { describeAudits } from './audits';

describeAudits(1);
