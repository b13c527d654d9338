// Only what is fetched on demand imports this, so the first load is spared these words.
import { computed } from '@preact/signals';
import { settings as english } from '../../wording/en/settings.ts';
import { settings as norwegian } from '../../wording/nb/settings.ts';
import { language } from './words.ts';

export const settingsWords = computed(() => (language.value === 'nb' ? norwegian : english));
