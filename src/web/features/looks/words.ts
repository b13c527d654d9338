import { computed } from '@preact/signals';
import { looks as english } from '../../../wording/en/looks.ts';
import { looks as norwegian } from '../../../wording/nb/looks.ts';
import { language } from '../../core/words.ts';

export const looksWords = computed(() => (language.value === 'nb' ? norwegian : english));
