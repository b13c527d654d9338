import { computed } from '@preact/signals';
import { result as en } from '../../../wording/en/result.ts';
import { result as nb } from '../../../wording/nb/result.ts';
import { language } from '../../core/words.ts';

export const resultWords = computed(() => ({ en, nb })[language.value]);
