import { computed } from '@preact/signals';
import { skillWordsIn } from '../../../wording/skill.ts';
import { language } from '../../core/words.ts';

export const skillWords = computed(() => skillWordsIn(language.value));
