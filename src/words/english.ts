// Imported for its effect, wherever only English is spoken: the command line, the tools and the tests.
import { i18n } from '@lingui/core';
import messages from './locales/en.po';

i18n.loadAndActivate({ locale: 'en', messages });
