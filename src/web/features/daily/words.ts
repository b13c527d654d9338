import { computed } from '@preact/signals';
import { daily as en } from '../../../wording/en/daily.ts';
import { daily as nb } from '../../../wording/nb/daily.ts';
import { language } from '../../core/words.ts';

export const dailyWords = computed(() => ({ en, nb })[language.value]);
