import { computed } from '@preact/signals';
import { myGame as english } from '../../../wording/en/my-game.ts';
import { myGame as norwegian } from '../../../wording/nb/my-game.ts';
import { language } from '../../core/words.ts';

export const myGameWords = computed(() => (language.value === 'nb' ? norwegian : english));
