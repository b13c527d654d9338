// Only the dialog imports this, so the first load is spared these words.
import { computed } from '@preact/signals';
import { backup as english } from '../../../wording/en/backup.ts';
import { backup as norwegian } from '../../../wording/nb/backup.ts';
import { language } from '../../core/words.ts';

export const backupWords = computed(() => (language.value === 'nb' ? norwegian : english));
