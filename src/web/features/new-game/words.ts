import { computed } from '@preact/signals';
import { chooser as en } from '../../../wording/en/chooser.ts';
import { chooser as nb } from '../../../wording/nb/chooser.ts';
import { language } from '../../core/words.ts';

export const chooserWords = computed(() => ({ en, nb })[language.value]);
